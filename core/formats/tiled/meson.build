core_sources += files(
  'footprint.c',
  'library.c',
  'map.c',
  'tile-data.c',
  'tile-keys.c',
  'tileset.c',
  'tmj.c',
  'tmx.c',
  'tree.c',
)
