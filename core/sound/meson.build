core_sources += files(
  'catalogue.c',
  'mixer.c',
  'offline-recorder.c',
  'sample-import.c',
  'sample.c',
  'sound-bank.c',
  'sound-file.c',
  'sound-player.c',
)
compositions += {'common': files('compositions.c')}
