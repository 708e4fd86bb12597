core_tests += files(
  'test-noughts.c',
)
