core_tests += files(
  'test-any-maze.c',
  'test-arcade.c',
  'test-bots.c',
  'test-checks.c',
  'test-court.c',
  'test-devices.c',
  'test-grades.c',
  'test-maze-sound.c',
  'test-pincer.c',
  'test-reach.c',
  'test-rules.c',
)

subdir('script')
