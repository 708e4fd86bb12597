core_sources += files(
  'achievements.c',
  'action-bot.c',
  'bot.c',
  'bundled-levels.c',
  'input.c',
  'match.c',
  'pack-reading.c',
  'pack.c',
  'progress.c',
  'session.c',
  'timeline.c',
  'twist-spec.c',
  'twist.c',
  'win-tally.c',
)

subdir('replay')
subdir('serve')
