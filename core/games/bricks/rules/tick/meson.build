core_sources += files(
  'ball.c',
  'damage.c',
  'gun.c',
  'paddle.c',
  'spin.c',
  'step.c',
  'tokens.c',
)
