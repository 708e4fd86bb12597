core_sources += files(
  'forecast.c',
  'judge.c',
  'mind.c',
)
