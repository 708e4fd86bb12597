app_tests += files(
  'test-frames.c',
  'test-hands.c',
  'test-steering.c',
)
window_tests += files(
  'test-play-test.c',
  'test-sound-device.c',
)
