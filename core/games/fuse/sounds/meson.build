core_sources += files(
  'soundtrack.c',
)
compositions += {game: files('compositions.c')}
