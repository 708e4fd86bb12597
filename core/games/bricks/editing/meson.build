core_sources += files(
  'checks.c',
  'reachability.c',
  'shape-checks.c',
  'templates.c',
)
