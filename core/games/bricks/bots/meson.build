core_sources += files(
  'bot.c',
  'forecast.c',
  'heuristic.c',
)
