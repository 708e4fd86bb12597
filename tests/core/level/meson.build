core_tests += files(
  'test-alignment.c',
  'test-carried.c',
  'test-colours.c',
)
