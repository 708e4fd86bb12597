window_tests += files(
  'test-drawing.c',
  'test-lab-panel.c',
  'test-panels.c',
  'test-scripts.c',
)

subdir('model')
