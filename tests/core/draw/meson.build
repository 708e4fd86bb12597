core_tests += files(
  'test-board-cache.c',
  'test-compositor.c',
  'test-cutscenes.c',
  'test-debug-overlay.c',
  'test-guides.c',
  'test-shortcuts.c',
  'test-text-look.c',
)
