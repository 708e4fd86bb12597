core_sources += files(
  'invent.c',
  'lattice.c',
  'reinvent.c',
)
