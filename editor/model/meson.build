model_sources += files(
  'checker.c',
  'contents.c',
  'document.c',
  'experiment.c',
  'history.c',
  'lab.c',
  'stamps.c',
  'suggester.c',
)

subdir('files')
subdir('pack')
subdir('tools')
