core_sources += files(
  'board.c',
  'rulebooks.c',
  'carry-over.c',
  'dials.c',
  'game.c',
  'graph.c',
  'homes.c',
  'routes.c',
  'settings.c',
  'setup.c',
  'speed.c',
  'state.c',
  'layout.c',
)

subdir('ghosts')
subdir('tick')
