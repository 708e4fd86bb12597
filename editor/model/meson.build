model_sources += files(
  'checker.c',
  'document.c',
  'experiment.c',
  'history.c',
  'lab.c',
)

subdir('files')
subdir('tools')
