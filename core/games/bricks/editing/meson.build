core_sources += files(
  'checks.c',
  'reach.c',
  'shape-checks.c',
  'templates.c',
)
