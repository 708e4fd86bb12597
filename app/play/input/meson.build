app_sources += files(
  'controls.c',
  'gamepads.c',
  'hands.c',
  'steering.c',
  'touch-pad.c',
)
