core_sources += files(
  'bonus-layer.c',
  'carry-over.c',
  'dials.c',
  'game.c',
  'settings.c',
  'setup.c',
  'shapes.c',
)

subdir('physics')
subdir('tick')
