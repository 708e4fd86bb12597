core_sources += files(
  'festival.c',
  'finale.c',
  'fireworks.c',
)
