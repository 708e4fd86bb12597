core_tests += files(
  'test-exports.c',
  'test-file.c',
  'test-foreign-pictures.c',
  'test-foreign-samples.c',
  'test-foreign.c',
  'test-format-2.c',
  'test-image-size.c',
  'test-paint-programs.c',
  'test-pixel-map.c',
  'test-svg-shape.c',
  'test-text.c',
  'test-tiled.c',
)
