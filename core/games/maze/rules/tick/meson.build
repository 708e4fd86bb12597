# One unit, so that the compiler can fold the parts of a tick into the step.
core_parts += static_library('maze-tick',
  'collision.c',
  'decisions.c',
  'fright.c',
  'ghosts.c',
  'house.c',
  'player.c',
  'step.c',
  include_directories: root,
  dependencies: core_dependencies,
  override_options: ['unity=on', 'unity_size=99'],
  gnu_symbol_visibility: 'hidden',
)
