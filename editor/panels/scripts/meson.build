editor_sources += files(
  'late-scrollbar.c',
  'margin.c',
  'preview-art.c',
  'script-buffer.c',
  'script-commands.c',
  'script-panel.c',
  'script-view.c',
  'word-list.c',
)
