core_sources += files(
  'request.c',
  'served-game.c',
)
