core_sources += files(
  'batch.c',
  'beam-search.c',
  'generator.c',
  'journal.c',
  'parallel.c',
  'remix.c',
  'solver.c',
  'twist-trial.c',
)
