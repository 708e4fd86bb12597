core_sources += files(
  'dat-export.c',
  'dat.c',
  'export.c',
  'formats.c',
  'ghost-numbers.c',
  'lay.c',
  'line-map.c',
  'world.c',
)

subdir('guess')
