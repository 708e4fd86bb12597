core_sources += files(
  'board-cache.c',
  'compositor.c',
  'image-cache.c',
  'image.c',
  'draw.c',
  'lab-marks.c',
  'tiler.c',
  'painter.c',
  'picture.c',
  'cutscene.c',
)

subdir('festival')
subdir('text')
