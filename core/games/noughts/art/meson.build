core_sources += files(
  'guide.c',
  'painter.c',
  'pieces.c',
  'scene.c',
)
