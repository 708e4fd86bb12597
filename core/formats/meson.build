core_sources += files(
  'export.c',
  'formats.c',
  'overwriting.c',
  'reduce.c',
)

subdir('image')
subdir('io')
subdir('legend')
subdir('native')
subdir('tiled')
