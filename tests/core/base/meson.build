core_tests += files(
  'test-json.c',
)
model_tests += files(
  'test-job.c',
)
