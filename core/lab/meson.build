core_sources += files(
  'balance.c',
  'batch.c',
  'beam-search.c',
  'bot-search.c',
  'death-spots.c',
  'generator.c',
  'journal.c',
  'parallel.c',
  'rating.c',
  'remix.c',
  'solver.c',
  'twist-trial.c',
)
