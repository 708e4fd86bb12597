core_sources += files(
  'conventions.c',
  'dat-export.c',
  'dat.c',
  'guess.c',
  'imported.c',
  'lay.c',
  'line-map.c',
  'world.c',
)
