app_sources += files(
  'controls.c',
  'direction-keys.c',
  'gamepads.c',
  'player-input.c',
  'pointer-tracker.c',
  'touch-pad.c',
)
