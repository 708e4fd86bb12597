core_sources += files(
  'batch.c',
  'beam-search.c',
  'generator.c',
  'invention.c',
  'parallel.c',
  'journal.c',
  'remix.c',
  'solver.c',
  'twist-trial.c',
)
