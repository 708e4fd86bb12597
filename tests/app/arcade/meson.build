window_tests += files(
  'test-arcade-side.c',
  'test-coming-back.c',
  'test-games.c',
)
