app_sources += files(
  'inspector.c',
  'paused-game.c',
  'play-test.c',
  'play-view.c',
  'loading.c',
  'replay-view.c',
  'two-player-bar.c',
  'transport.c',
)

subdir('audio')
subdir('input')
subdir('view')
