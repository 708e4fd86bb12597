core_sources += files(
  'data.c',
  'export-reduction.c',
  'export.c',
  'formats.c',
  'level-detection.c',
  'properties.c',
  'rows-export.c',
)

subdir('finder')
subdir('image')
subdir('io')
subdir('legend')
subdir('native')
subdir('tiled')
subdir('trace')
