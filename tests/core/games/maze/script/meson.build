core_tests += files(
  'test-language.c',
  'test-scripted.c',
)
model_tests += files(
  'test-preview.c',
)
core_tests += files('test-writer.c')
test_extras += {'writer': trainer}
