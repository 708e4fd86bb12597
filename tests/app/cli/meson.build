core_tests += files(
  'test-cli.c',
  'test-limits.c',
)
