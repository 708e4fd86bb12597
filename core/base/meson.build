core_sources += files(
  'error.c',
  'json.c',
  'job.c',
  'string-utils.c',
)
