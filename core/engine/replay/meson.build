core_sources += files(
  'playback.c',
  'replay-file.c',
  'replay.c',
  'scores.c',
)
