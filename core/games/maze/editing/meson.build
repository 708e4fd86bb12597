core_sources += files(
  'checks.c',
  'deadly-start.c',
  'edit-tools.c',
  'fixes.c',
  'templates.c',
)

subdir('generator')
