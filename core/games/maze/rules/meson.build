core_sources += files(
  'board.c',
  'carry-over.c',
  'dials.c',
  'game.c',
  'graph.c',
  'homes.c',
  'layout.c',
  'routes.c',
  'rulebooks.c',
  'settings.c',
  'setup.c',
  'speed.c',
  'state.c',
)

subdir('ghosts')
subdir('tick')
