core_sources += files(
  'cells.c',
  'module.c',
)

subdir('art')
subdir('bots')
subdir('levels')
subdir('rules')
subdir('sounds')
