core_sources += files(
  'fuse-soundtrack.c',
)
compositions += files('fuse.c')
