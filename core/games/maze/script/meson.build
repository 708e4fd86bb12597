core_sources += files(
  'arithmetic.c',
  'classics.c',
  'infix.c',
  'liveness.c',
  'preview.c',
  'run.c',
  'script.c',
  'storage.c',
  'words.c',
)

subdir('writer')
