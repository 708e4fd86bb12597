core_tests += files(
  'test-mixer.c',
  'test-music.c',
  'test-replacements.c',
)
