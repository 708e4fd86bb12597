core_sources += files(
  'noughts-soundtrack.c',
)
compositions += files('noughts.c')
