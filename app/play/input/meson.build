app_sources += files(
  'controls.c',
  'direction-keys.c',
  'gamepads.c',
  'player-input.c',
  'touch-pad.c',
)
