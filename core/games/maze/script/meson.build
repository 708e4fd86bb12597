core_sources += files(
  'arithmetic.c',
  'classics.c',
  'liveness.c',
  'reading.c',
  'rehearsal.c',
  'run.c',
  'script.c',
  'store.c',
  'words.c',
)

subdir('writer')
