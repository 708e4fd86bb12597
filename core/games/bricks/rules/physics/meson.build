core_sources += files(
  'field.c',
  'fixed.c',
  'obstacle.c',
  'sweep.c',
)
