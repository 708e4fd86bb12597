games = [
  'maze',
  'bricks',
  'noughts',
  'fuse',
]

core_sources += files('registry.c')

foreach game : games
  subdir(game)
  foreach level : game_levels
    resource_files += {'levels' / game / level: meson.current_source_dir() / game / 'levels' / level}
  endforeach
endforeach
