support_sources += files(
  'bricks-play.c',
  'commands.c',
  'editing.c',
  'foreign.c',
  'limit-checks.c',
  'maze-steps.c',
  'oversize.c',
  'paint-program.c',
  'pictures.c',
  'random-maze.c',
  'samples.c',
  'support.c',
  'tones.c',
)

subdir('ui')
