core_sources += files(
  'festival.c',
  'fireworks.c',
)
