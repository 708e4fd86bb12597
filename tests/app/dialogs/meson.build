window_tests += files(
  'test-foreign-files.c',
  'test-generating.c',
)
