core_sources += files(
  'crossings.c',
  'crt-renderer.c',
  'text-grid.c',
)
