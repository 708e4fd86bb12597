app_sources += files(
  'controls.c',
  'gamepads.c',
  'player-input.c',
  'direction-keys.c',
  'touch-pad.c',
)
