core_sources += files(
  'board.c',
  'carry-over.c',
  'cast.c',
  'cell-steps.c',
  'dials.c',
  'game.c',
  'graph.c',
  'homes.c',
  'layout.c',
  'reach.c',
  'routes.c',
  'rulebooks.c',
  'settings.c',
  'setup.c',
  'spawns.c',
  'speed.c',
  'state.c',
)

subdir('ghosts')
subdir('tick')
