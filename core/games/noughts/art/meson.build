core_sources += files(
  'painter.c',
  'pieces.c',
  'scene.c',
)
