core_tests += files(
  'test-fuse-commands.c',
  'test-fuse-rules.c',
  'test-fuse-stages.c',
)
window_tests += files(
  'test-fuse-window.c',
)
