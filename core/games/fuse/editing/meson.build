core_sources += files(
  'checks.c',
  'draft.c',
  'templates.c',
)
