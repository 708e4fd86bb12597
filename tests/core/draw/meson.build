core_tests += files(
  'test-board-cache.c',
  'test-compositor.c',
  'test-debug-overlay.c',
  'test-shortcuts.c',
  'test-cutscenes.c',
  'test-text-look.c',
)
