app_sources += files(
  'camera.c',
  'minimap.c',
  'scene-renderer.c',
  'scoreboard.c',
  'screen-saver.c',
  'screen.c',
)
