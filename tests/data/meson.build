core_tests += files(
  'test-desktop.c',
)
