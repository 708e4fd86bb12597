core_sources += files(
  'export.c',
  'formats.c',
  'level-detection.c',
  'export-reduction.c',
)

subdir('image')
subdir('io')
subdir('legend')
subdir('native')
subdir('tiled')
