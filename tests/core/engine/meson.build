core_tests += files(
  'test-contract.c',
  'test-engine.c',
  'test-packs.c',
  'test-progress.c',
  'test-timeline.c',
)
