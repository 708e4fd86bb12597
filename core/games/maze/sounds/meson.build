core_sources += files(
  'maze-soundtrack.c',
)
compositions += files('tunes.c')
