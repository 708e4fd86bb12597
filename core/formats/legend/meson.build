core_sources += files(
  'ascii.c',
  'completion.c',
  'import.c',
  'imported-legend.c',
  'legend.c',
  'source-grid.c',
)
