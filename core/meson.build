core_dependencies = [
  gio,
  maths,
  sndfile,
  compiler.find_library('gif', has_headers: 'gif_lib.h'),
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
  dependency('json-glib-1.0', include_type: 'system'),
  dependency('libpng', include_type: 'system'),
  dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system'),
  dependency('libzstd', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
  dependency('samplerate', include_type: 'system'),
]

core_sources = []
core_parts = []
compositions = {}

# Each may include only those before it.
subdir('base')
subdir('level')
subdir('formats')
subdir('engine')
subdir('lab')
subdir('draw')
subdir('sound')
subdir('games')

core_library = static_library('core', core_sources,
  include_directories: root,
  dependencies: core_dependencies,
  link_whole: core_parts,
  # Nothing reads errno after a square root, and without it loops of them can be vectorised.
  c_args: '-fno-math-errno',
)
