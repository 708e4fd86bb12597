core_sources += files(
  'field.c',
  'fixed-point.c',
  'obstacle.c',
  'sweep.c',
)
