core_sources += files(
  'error.c',
  'json.c',
  'task.c',
  'words.c',
)
