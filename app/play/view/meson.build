app_sources += files(
  'animation.c',
  'camera.c',
  'minimap.c',
  'scene-renderer.c',
  'scoreboard.c',
  'screen-saver.c',
  'screen.c',
  'side-scoreboard.c',
)
