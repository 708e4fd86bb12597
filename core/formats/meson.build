core_sources += files(
  'export-reduction.c',
  'export.c',
  'formats.c',
  'level-detection.c',
)

subdir('image')
subdir('io')
subdir('legend')
subdir('native')
subdir('tiled')
