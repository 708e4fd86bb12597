core_sources += files(
  'bank.c',
  'catalogue.c',
  'conductor.c',
  'import.c',
  'mixer.c',
  'sample.c',
  'sound-file.c',
  'tape.c',
)
