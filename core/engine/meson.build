core_sources += files(
  'bot.c',
  'twist-spec.c',
  'input.c',
  'match.c',
  'pack-reading.c',
  'pack.c',
  'session.c',
  'action-bot.c',
  'timeline.c',
  'twist.c',
)

subdir('replay')
