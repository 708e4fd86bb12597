app_sources += files(
  'camera.c',
  'minimap.c',
  'projector.c',
  'scoreboard.c',
  'screen-saver.c',
  'screen.c',
)
