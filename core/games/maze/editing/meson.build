core_sources += files(
  'aids.c',
  'checks.c',
  'deadly-start.c',
  'fixes.c',
  'templates.c',
)

subdir('generator')
