window_tests += files(
  'test-drawing.c',
  'test-scripts.c',
)

subdir('model')
