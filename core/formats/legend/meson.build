core_sources += files(
  'ascii.c',
  'import.c',
  'legend.c',
  'source-grid.c',
  'text-table.c',
)
