core_sources += files(
  'banks.c',
  'board.c',
  'fires.c',
  'painter.c',
  'debug-overlay.c',
  'introduction.c',
  'scene.c',
  'text-look.c',
  'sprites.c',
  'tide.c',
)
