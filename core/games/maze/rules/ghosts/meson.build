core_sources += files(
  'pursuit.c',
  'scripted.c',
  'steering.c',
  'team.c',
  'way-home.c',
)
