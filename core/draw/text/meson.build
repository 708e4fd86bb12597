core_sources += files(
  'crossings.c',
  'text-grid.c',
  'crt-renderer.c',
)
