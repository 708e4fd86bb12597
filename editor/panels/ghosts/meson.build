editor_sources += files(
  'cast-marks.c',
  'cast-panel.c',
  'late-scrollbar.c',
  'margin.c',
  'preview-art.c',
  'script-buffer.c',
  'script-commands.c',
  'script-panel.c',
  'script-view.c',
  'word-list.c',
)
