core_sources += files(
  'ascii.c',
  'source-grid.c',
  'import.c',
  'legend.c',
  'text-table.c',
)
