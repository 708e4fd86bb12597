core_tests += files(
  'test-batch.c',
  'test-generator.c',
  'test-journal.c',
  'test-remix.c',
  'test-solver.c',
)
