app_sources += files(
  'arcade.c',
  'attract-mode.c',
  'pack-page.c',
  'pack-card.c',
  'gallery.c',
  'play-request.c',
  'scorekeeper.c',
)
