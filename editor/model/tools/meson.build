model_sources += files(
  'clipboard-text.c',
  'shape-selection.c',
  'mirror.c',
  'reshape.c',
  'selection.c',
  'stroke.c',
  'tool-state.c',
)
