core_sources += files(
  'ascii.c',
  'chart.c',
  'import.c',
  'legend.c',
  'table.c',
)
