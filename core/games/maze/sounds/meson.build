core_sources += files(
  'soundtrack.c',
)
compositions += files('tunes.c')
