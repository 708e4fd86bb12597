core_sources += files(
  'bot.c',
  'heuristic.c',
  'proof.c',
  'threat.c',
)
