editor_sources += files(
  'compat.c',
  'drawing.c',
  'editor-shortcuts.c',
  'frame.c',
  'keys.c',
  'notice.c',
  'toast.c',
  'tool-table.c',
  'widgets.c',
)
