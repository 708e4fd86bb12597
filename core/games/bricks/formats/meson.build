core_sources += files(
  'lbreakout.c',
)
