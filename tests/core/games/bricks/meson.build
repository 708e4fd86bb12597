core_tests += files(
  'test-bricks-bots.c',
  'test-bricks-checks.c',
  'test-bricks-flight.c',
  'test-bricks-rules.c',
  'test-bricks-scene.c',
  'test-bricks-solidity.c',
  'test-bricks-sound.c',
  'test-lbreakout.c',
)
window_tests += files(
  'test-brick-drawing.c',
)
