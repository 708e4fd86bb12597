subdir('desktop')

data_files = [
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
  'style.css',
  'ui/guide-panel.ui',
  'ui/result-card.ui',
  'ui/pack-details.ui',
  'ui/pack-page.ui',
  'ui/pack-strip.ui',
  'ui/balance-panel.ui',
  'ui/cast-panel.ui',
  'ui/checks-panel.ui',
  'ui/editor.ui',
  'ui/gallery.ui',
  'ui/inspector.ui',
  'ui/lab-panel.ui',
  'ui/remix-panel.ui',
  'ui/script-panel.ui',
  'ui/stamp-menu.ui',
  'ui/twist-row.ui',
  'ui/seed-form.ui',
  'ui/status-bar.ui',
  'ui/transport.ui',
  'ui/underlay-bar.ui',
  'ui/window.ui',
]

resource_entries = ['<file alias="icons/scalable/apps/@0@.svg">desktop/icon.svg</file>'.format(app_id)]
foreach name : data_files
  resource_entries += '<file>@0@</file>'.format(name)
endforeach
foreach name, path : resource_files
  resource_entries += '<file alias="@0@">@1@</file>'.format(name, path)
endforeach

resource_list = configure_file(
  input: 'meiro.gresource.xml.in',
  output: 'meiro.gresource.xml',
  configuration: {'PREFIX': resource_prefix, 'FILES': '\n    '.join(resource_entries)},
)

# Nothing refers to the resources by symbol, so they must be linked whole.
resources = static_library('resources',
  gnome.compile_resources('resources', resource_list, c_name: 'meiro'),
  sounds,
  dependencies: gio,
)

core = declare_dependency(
  link_with: core_library,
  link_whole: resources,
  include_directories: root,
  dependencies: core_dependencies,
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
