core_sources += files(
  'sound-bank.c',
  'catalogue.c',
  'sound-player.c',
  'sample-import.c',
  'mixer.c',
  'sample.c',
  'sound-file.c',
  'offline-recorder.c',
)
