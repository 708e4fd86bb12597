app_sources += files(
  'controls-list.c',
  'guide-panel.c',
  'help-dialog.c',
  'how-to-play.c',
  'piece-picture.c',
)
