editor_sources += files(
  'canvas-input.c',
  'canvas-overlay.c',
  'canvas.c',
)
