app_sources += files(
  'ending.c',
  'inspector.c',
  'loading.c',
  'paused-game.c',
  'play-test.c',
  'play-view.c',
  'replay-saving.c',
  'replay-view.c',
  'transport.c',
  'two-player-bar.c',
)

subdir('audio')
subdir('input')
subdir('view')
