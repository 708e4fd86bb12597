core_sources += files(
  'pursuit.c',
  'regions.c',
  'scripted.c',
  'steering.c',
  'team.c',
  'way-home.c',
)
