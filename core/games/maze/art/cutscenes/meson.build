core_sources += files(
  'cutscenes.c',
  'introduction.c',
  'last-dango.c',
  'logo.c',
  'moon-viewing.c',
  'poses.c',
  'star-of-the-show.c',
)
