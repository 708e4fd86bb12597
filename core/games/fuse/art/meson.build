core_sources += files(
  'banks.c',
  'board.c',
  'debug-overlay.c',
  'fires.c',
  'guide.c',
  'introduction.c',
  'painter.c',
  'scene.c',
  'sprites.c',
  'text-look.c',
  'tide.c',
)
