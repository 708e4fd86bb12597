core_sources += files(
  'checks.c',
  'generator.c',
  'templates.c',
)
