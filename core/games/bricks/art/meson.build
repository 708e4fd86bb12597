core_sources += files(
  'actors.c',
  'board.c',
  'brick.c',
  'bricks-painter.c',
  'insights.c',
  'introduction.c',
  'obstacle.c',
  'scene.c',
  'sketch.c',
  'sparks.c',
  'token.c',
)
