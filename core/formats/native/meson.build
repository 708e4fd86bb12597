core_sources += files(
  'enlargement.c',
  'header.c',
  'replay-text.c',
  'pixel-map.c',
  'png-settings-cache.c',
  'png-settings.c',
  'text.c',
)
