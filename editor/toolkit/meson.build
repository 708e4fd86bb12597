editor_sources += files(
  'compat.c',
  'editor-shortcuts.c',
  'frame.c',
  'keys.c',
  'level-card.c',
  'notice.c',
  'photo-grid.c',
  'texture-area.c',
  'thumbnail.c',
  'toast.c',
  'tool-info.c',
  'widgets.c',
)
