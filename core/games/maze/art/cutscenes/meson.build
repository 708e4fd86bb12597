core_sources += files(
  'acting.c',
  'introduction.c',
  'last-dango.c',
  'logo.c',
  'moon-viewing.c',
  'shows.c',
  'star-of-the-show.c',
)
