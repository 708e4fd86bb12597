core_sources += files(
  'figures.c',
  'debug-overlay.c',
  'player.c',
  'painter.c',
  'scene.c',
  'board.c',
  'text-look.c',
  'bonuses.c',
  'walls.c',
  'ghost.c',
)

subdir('cutscenes')
