model_sources += files(
  'clipboard-text.c',
  'family.c',
  'mirror.c',
  'reshape.c',
  'selection.c',
  'shape-properties.c',
  'shape-selection.c',
  'stroke.c',
  'tool-state.c',
)
