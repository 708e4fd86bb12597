core_tests += files(
  'test-cli.c',
  'test-gif.c',
  'test-limits.c',
  'test-many-levels.c',
  'test-python.c',
  'test-serve.c',
)
