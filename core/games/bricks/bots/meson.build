core_sources += files(
  'forecast.c',
  'heuristic.c',
  'bot.c',
)
