core_sources += files(
  'bonus-layer.c',
  'carry.c',
  'dials.c',
  'game.c',
  'rules.c',
  'setup.c',
  'shapes.c',
)

subdir('physics')
subdir('tick')
