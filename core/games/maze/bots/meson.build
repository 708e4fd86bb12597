core_sources += files(
  'heuristic.c',
  'bot.c',
  'proof.c',
  'threat.c',
)
