core_sources += files(
  'blur.c',
  'image-size.c',
  'foreign-image.c',
  'pixbuf-decoder.c',
  'png-decoder.c',
  'png-encoder.c',
  'raster.c',
  'silhouette.c',
  'svg-shape.c',
)
