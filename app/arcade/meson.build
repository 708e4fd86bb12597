app_sources += files(
  'arcade.c',
  'attract-mode.c',
  'gallery.c',
  'pack-card.c',
  'pack-page.c',
  'play-request.c',
  'scorekeeper.c',
)
