app_sources += files(
  'speaker.c',
  'stream.c',
)
