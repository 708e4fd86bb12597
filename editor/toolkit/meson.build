editor_sources += files(
  'compat.c',
  'editor-shortcuts.c',
  'frame.c',
  'keys.c',
  'notice.c',
  'texture-area.c',
  'toast.c',
  'tool-info.c',
  'widgets.c',
)
