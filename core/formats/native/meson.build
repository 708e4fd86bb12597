core_sources += files(
  'enlargement.c',
  'header.c',
  'pixel-map.c',
  'png-settings-cache.c',
  'png-settings.c',
  'replay-text.c',
  'text.c',
)
