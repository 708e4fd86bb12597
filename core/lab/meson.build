core_sources += files(
  'batch.c',
  'beam.c',
  'generator.c',
  'invention.c',
  'jobs.c',
  'journal.c',
  'remix.c',
  'solver.c',
  'trial.c',
)
