core_sources += files(
  'enlargement.c',
  'header.c',
  'pack-file.c',
  'pack-text.c',
  'pixel-map.c',
  'png-settings-cache.c',
  'png-settings.c',
  'replay-text.c',
  'text.c',
)
