core_sources += files(
  'noughts-painter.c',
  'pieces.c',
  'scene.c',
)
