core_sources += files(
  'conventions.c',
  'dat-export.c',
  'dat.c',
  'export.c',
  'formats.c',
  'ghost-numbers.c',
  'lay.c',
  'legend-guess.c',
  'line-map.c',
  'world.c',
)
