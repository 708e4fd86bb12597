app_sources += files(
  'arcade.c',
  'attract.c',
  'cabinet.c',
  'card.c',
  'gallery.c',
  'request.c',
  'scorekeeper.c',
)
