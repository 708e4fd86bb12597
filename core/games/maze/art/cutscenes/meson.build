core_sources += files(
  'poses.c',
  'introduction.c',
  'last-dango.c',
  'logo.c',
  'moon-viewing.c',
  'cutscenes.c',
  'star-of-the-show.c',
)
