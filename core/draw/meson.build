core_sources += files(
  'backdrop.c',
  'compositor.c',
  'image-cache.c',
  'image.c',
  'ink.c',
  'marks.c',
  'mosaic.c',
  'painter.c',
  'picture.c',
  'show.c',
)

subdir('festival')
subdir('text')
