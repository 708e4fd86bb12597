core_sources += files(
  'figures.c',
  'insights.c',
  'lantern.c',
  'maze-painter.c',
  'scene.c',
  'scenery.c',
  'sketch.c',
  'snacks.c',
  'walls.c',
  'wisp.c',
)

subdir('cutscenes')
