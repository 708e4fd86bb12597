core_sources += files(
  'generator.c',
  'lattice.c',
  'regenerate.c',
)
