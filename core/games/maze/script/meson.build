core_sources += files(
  'arithmetic.c',
  'classics.c',
  'liveness.c',
  'infix.c',
  'preview.c',
  'run.c',
  'script.c',
  'storage.c',
  'words.c',
)

subdir('writer')
