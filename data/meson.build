subdir('sounds')

resource_files = [
  'levels/maze/01-lantern-garden.maze',
  'levels/maze/02-torii-crossing.maze',
  'levels/maze/03-twin-shrines.maze',
]

resource_entries = []
foreach name : resource_files
  resource_entries += '<file>@0@</file>'.format(name)
endforeach
foreach name : sound_files
  resource_entries += '<file alias="sounds/@0@">@0@</file>'.format(name)
endforeach

resource_list = configure_file(
  input: 'meiro.gresource.xml.in',
  output: 'meiro.gresource.xml',
  configuration: {'PREFIX': resource_prefix, 'FILES': '\n    '.join(resource_entries)},
)

# Nothing refers to the resources by symbol, so they must be linked whole.
resources = static_library('resources',
  gnome.compile_resources('resources', resource_list,
    source_dir: [meson.current_source_dir(), meson.current_build_dir() / 'sounds'],
    dependencies: sounds,
    c_name: 'meiro',
  ),
  dependencies: gio,
)
