core_sources += files(
  'candidate.c',
  'code-grids.c',
  'code-lexer.c',
  'flat-list.c',
  'grid-finder.c',
  'line-grids.c',
  'margins.c',
  'row-splitting.c',
)
