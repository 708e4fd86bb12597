core_sources += files(
  'cell-looks.c',
  'lattice.c',
  'placing.c',
  'regions.c',
  'samples.c',
  'trace.c',
)
