app_sources += files(
  'file-filters.c',
  'file-naming.c',
  'recent.c',
)
