core_sources += files(
  'error.c',
  'job.c',
  'json.c',
  'string-utils.c',
)
