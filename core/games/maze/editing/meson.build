core_sources += files(
  'balancer.c',
  'cast-checks.c',
  'cast-edits.c',
  'checks.c',
  'deadly-start.c',
  'edit-tools.c',
  'fixes.c',
  'templates.c',
)

subdir('generator')
