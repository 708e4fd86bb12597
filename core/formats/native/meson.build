core_sources += files(
  'enlargement.c',
  'header.c',
  'legs.c',
  'pixel-map.c',
  'png-memory.c',
  'png-settings.c',
  'text.c',
)
