window_tests += files(
  'test-arcade-side.c',
  'test-games.c',
)
