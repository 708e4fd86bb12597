core_sources += files(
  'actors.c',
  'board.c',
  'brick.c',
  'debug-overlay.c',
  'guide.c',
  'introduction.c',
  'obstacle.c',
  'painter.c',
  'scene.c',
  'sparks.c',
  'text-look.c',
  'token.c',
)
