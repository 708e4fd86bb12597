core_sources += files(
  'soundtrack.c',
)
compositions += files('compositions.c')
