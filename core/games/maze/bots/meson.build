core_sources += files(
  'bot.c',
  'exit-search.c',
  'food-route.c',
  'heuristic.c',
  'proof.c',
  'threat.c',
  'zones.c',
)
