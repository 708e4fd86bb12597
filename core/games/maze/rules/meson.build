core_sources += files(
  'board.c',
  'books.c',
  'carry.c',
  'dials.c',
  'game.c',
  'graph.c',
  'homes.c',
  'routes.c',
  'rules.c',
  'setup.c',
  'speed.c',
  'state.c',
  'survey.c',
)

subdir('ghosts')
subdir('tick')
