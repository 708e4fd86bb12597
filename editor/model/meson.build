model_sources += files(
  'checker.c',
  'document.c',
  'experiment.c',
  'history.c',
  'lab.c',
  'stamps.c',
  'suggester.c',
)

subdir('files')
subdir('tools')
