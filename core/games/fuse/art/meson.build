core_sources += files(
  'banks.c',
  'board.c',
  'fires.c',
  'fuse-painter.c',
  'insights.c',
  'introduction.c',
  'scene.c',
  'sketch.c',
  'sprites.c',
  'tide.c',
)
