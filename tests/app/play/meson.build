app_tests += files(
  'test-frames.c',
  'test-player-input.c',
  'test-direction-keys.c',
)
window_tests += files(
  'test-play-test.c',
  'test-sound-device.c',
)
