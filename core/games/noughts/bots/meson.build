core_sources += files(
  'bot.c',
  'search.c',
  'solver.c',
)
