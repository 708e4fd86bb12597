core_tests += files(
  'test-fuse-rules.c',
  'test-fuse-stages.c',
)
window_tests += files(
  'test-fuse-drawing.c',
)
