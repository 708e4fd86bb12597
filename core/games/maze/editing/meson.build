core_sources += files(
  'edit-tools.c',
  'checks.c',
  'deadly-start.c',
  'fixes.c',
  'templates.c',
)

subdir('generator')
