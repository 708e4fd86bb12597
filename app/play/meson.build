app_sources += files(
  'inspector.c',
  'loading.c',
  'paused-game.c',
  'play-test.c',
  'play-view.c',
  'replay-saving.c',
  'replay-view.c',
  'result-card.c',
  'rewinder.c',
  'transport.c',
  'two-player-bar.c',
)

subdir('audio')
subdir('input')
subdir('view')
