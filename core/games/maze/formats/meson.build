core_sources += files(
  'conventions.c',
  'dat-export.c',
  'dat.c',
  'legend-guess.c',
  'ghost-numbers.c',
  'lay.c',
  'line-map.c',
  'world.c',
)
