editor_sources += files(
  'difficulty-curve.c',
  'pack-details.c',
  'pack-strip.c',
  'strip-drops.c',
)
