core_sources += files(
  'fire.c',
  'game.c',
  'rules.c',
  'setup.c',
  'step.c',
)
