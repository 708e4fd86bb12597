core_tests += files(
  'test-balance.c',
  'test-batch.c',
  'test-generator.c',
  'test-journal.c',
  'test-rating.c',
  'test-remix.c',
  'test-solver.c',
)
