core_sources += files(
  'cells.c',
  'colours.c',
  'module.c',
)

subdir('art')
subdir('bots')
subdir('editing')
subdir('formats')
subdir('levels')
subdir('rules')
subdir('script')
subdir('sounds')
