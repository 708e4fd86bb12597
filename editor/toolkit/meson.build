editor_sources += files(
  'compat.c',
  'texture-area.c',
  'editor-shortcuts.c',
  'frame.c',
  'keys.c',
  'notice.c',
  'toast.c',
  'tool-info.c',
  'widgets.c',
)
