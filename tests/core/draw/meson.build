core_tests += files(
  'test-backdrop.c',
  'test-compositor.c',
  'test-insights.c',
  'test-shortcuts.c',
  'test-shows.c',
  'test-text-look.c',
)
