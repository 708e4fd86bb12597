core_sources += files(
  'bricks-soundtrack.c',
)
compositions += files('bricks.c')
