model_sources += files(
  'clipping.c',
  'grip.c',
  'mirror.c',
  'reshape.c',
  'selection.c',
  'stroke.c',
  'workbench.c',
)
