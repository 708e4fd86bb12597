core_sources += files(
  'actors.c',
  'board.c',
  'brick.c',
  'painter.c',
  'debug-overlay.c',
  'introduction.c',
  'obstacle.c',
  'scene.c',
  'text-look.c',
  'sparks.c',
  'token.c',
)
