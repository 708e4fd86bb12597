core_sources += files(
  'crossings.c',
  'sheet.c',
  'tube.c',
)
