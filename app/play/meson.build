app_sources += files(
  'inspector.c',
  'paused-game.c',
  'play-test.c',
  'play-view.c',
  'preparing.c',
  'replay-view.c',
  'table-bar.c',
  'transport.c',
)

subdir('audio')
subdir('input')
subdir('view')
