core_sources += files(
  'bot.c',
  'gene.c',
  'input.c',
  'match.c',
  'pack-reading.c',
  'pack.c',
  'session.c',
  'thumb.c',
  'timeline.c',
  'twist.c',
)

subdir('replay')
