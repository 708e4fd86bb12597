core_sources += files(
  'board-cache.c',
  'compositor.c',
  'cutscene.c',
  'draw.c',
  'editing-grid.c',
  'guide.c',
  'image-cache.c',
  'image.c',
  'lab-marks.c',
  'painter.c',
  'patches.c',
  'picture.c',
  'suggestion-marks.c',
  'tiler.c',
)

subdir('festival')
subdir('text')
