core_sources += files(
  'fire.c',
  'game.c',
  'settings.c',
  'setup.c',
  'step.c',
)
