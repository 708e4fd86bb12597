app_sources += files(
  'about-dialog.c',
  'export-dialog.c',
  'key-preferences.c',
  'legend-dialog.c',
  'legend-memory.c',
  'level-preview.c',
  'preference-rows.c',
  'preferences-dialog.c',
  'seed-dialog.c',
  'share-dialog.c',
  'shortcuts-dialog.c',
  'sound-preferences.c',
)
