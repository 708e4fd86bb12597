core_sources += files(
  'conventions.c',
  'guess.c',
  'legend-guess.c',
  'line-guess.c',
  'role-guess.c',
  'wall-guess.c',
)
