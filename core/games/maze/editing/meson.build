core_sources += files(
  'balancer.c',
  'checks.c',
  'deadly-start.c',
  'edit-tools.c',
  'fixes.c',
  'templates.c',
)

subdir('generator')
