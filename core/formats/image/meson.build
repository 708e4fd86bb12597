core_sources += files(
  'blur.c',
  'foreign-image.c',
  'gif-encoder.c',
  'image-size.c',
  'palette.c',
  'photo.c',
  'pixbuf-decoder.c',
  'png-decoder.c',
  'png-encoder.c',
  'raster.c',
  'silhouette.c',
  'svg-shape.c',
)
