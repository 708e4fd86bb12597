core_tests += files(
  'test-batch.c',
  'test-invention.c',
  'test-journal.c',
  'test-remix.c',
  'test-solver.c',
)
