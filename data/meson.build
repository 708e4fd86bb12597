subdir('desktop')
subdir('sounds')

resource_files = [
  'icons/scalable/actions/meiro-all-clear-symbolic.svg',
  'icons/scalable/actions/meiro-brush-symbolic.svg',
  'icons/scalable/actions/meiro-corridor-symbolic.svg',
  'icons/scalable/actions/meiro-erase-symbolic.svg',
  'icons/scalable/actions/meiro-error-symbolic.svg',
  'icons/scalable/actions/meiro-fill-symbolic.svg',
  'icons/scalable/actions/meiro-home-symbolic.svg',
  'icons/scalable/actions/meiro-line-symbolic.svg',
  'icons/scalable/actions/meiro-mirror-both-symbolic.svg',
  'icons/scalable/actions/meiro-mirror-left-right-symbolic.svg',
  'icons/scalable/actions/meiro-mirror-off-symbolic.svg',
  'icons/scalable/actions/meiro-mirror-top-bottom-symbolic.svg',
  'icons/scalable/actions/meiro-mirror-turn-symbolic.svg',
  'icons/scalable/actions/meiro-outline-symbolic.svg',
  'icons/scalable/actions/meiro-pick-symbolic.svg',
  'icons/scalable/actions/meiro-rectangle-symbolic.svg',
  'icons/scalable/actions/meiro-select-symbolic.svg',
  'icons/scalable/actions/meiro-shape-symbolic.svg',
  'levels/bricks/01-first-light.maze',
  'levels/bricks/02-paper-lanterns.maze',
  'levels/bricks/03-fireworks.maze',
  'levels/bricks/04-moon-viewing.maze',
  'levels/bricks/05-bamboo-grove.maze',
  'levels/bricks/06-castle-wall.maze',
  'levels/bricks/07-milky-way.maze',
  'levels/bricks/08-pinwheels.maze',
  'levels/bricks/09-goldfish-bowl.maze',
  'levels/bricks/10-ring-of-reeds.maze',
  'levels/bricks/11-fox-fire.maze',
  'levels/bricks/12-grand-finale.maze',
  'levels/fuse/01-first-spark.maze',
  'levels/fuse/02-the-long-rope.maze',
  'levels/fuse/03-paper-shells.maze',
  'levels/fuse/04-straw-landing.maze',
  'levels/fuse/05-moonlit-shoal.maze',
  'levels/fuse/06-fish-weirs.maze',
  'levels/fuse/07-driftwood-bend.maze',
  'levels/fuse/08-ember-narrows.maze',
  'levels/fuse/09-spring-tide.maze',
  'levels/fuse/10-last-firework.maze',
  'levels/maze/01-lantern-garden.maze',
  'levels/maze/02-torii-crossing.maze',
  'levels/maze/03-bon-dance.maze',
  'levels/maze/04-twin-shrines.maze',
  'levels/maze/05-goldfish-scoop.maze',
  'levels/maze/06-night-market.maze',
  'levels/maze/07-fox-gates.maze',
  'levels/maze/08-incense-coil.maze',
  'levels/noughts/1-three-in-a-line.maze',
  'levels/noughts/2-rock-garden.maze',
  'levels/noughts/3-five-in-a-line.maze',
  'scripts/writer.bin',
  'style.css',
  'ui/cabinet.ui',
  'ui/checks-panel.ui',
  'ui/editor.ui',
  'ui/gallery.ui',
  'ui/inspector.ui',
  'ui/lab-panel.ui',
  'ui/remix-panel.ui',
  'ui/script-panel.ui',
  'ui/seed-form.ui',
  'ui/status-bar.ui',
  'ui/transport.ui',
  'ui/window.ui',
]

resource_entries = ['<file alias="icons/scalable/apps/@0@.svg">desktop/icon.svg</file>'.format(app_id)]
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

schema = configure_file(
  input: 'meiro.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'PREFIX': resource_prefix},
  install_dir: schema_folder,
)

# So that the program also runs from its build folder.
compiled_schema = custom_target('schemas',
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

gnome.post_install(
  glib_compile_schemas: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
