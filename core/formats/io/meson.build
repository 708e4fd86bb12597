core_sources += files(
  'file.c',
  'folder.c',
  'lines.c',
  'sandbox.c',
)
