core_sources += files(
  'board.c',
  'game.c',
)
