core_sources += files(
  'board.c',
  'bonuses.c',
  'debug-overlay.c',
  'devices.c',
  'figures.c',
  'ghost.c',
  'guide.c',
  'painter.c',
  'player.c',
  'scene.c',
  'text-look.c',
  'walls.c',
)

subdir('cutscenes')
