model_sources += files(
  'pack-edits.c',
  'pack-lab.c',
)
