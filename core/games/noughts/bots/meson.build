core_sources += files(
  'mind.c',
  'search.c',
  'study.c',
)
