model_tests += files(
  'test-any-edits.c',
  'test-background.c',
  'test-carrying.c',
  'test-cast.c',
  'test-drafts.c',
  'test-families.c',
  'test-files.c',
  'test-pack-edits.c',
  'test-tools.c',
)
