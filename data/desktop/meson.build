names = {'APP_ID': app_id, 'VERSION': meson.project_version()}
datadir = get_option('datadir')
po_folder = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  type: 'desktop',
  input: configure_file(input: 'meiro.desktop.in', output: app_id + '.desktop.in', configuration: names),
  output: app_id + '.desktop',
  po_dir: po_folder,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: configure_file(input: 'meiro.metainfo.xml.in', output: app_id + '.metainfo.xml.in', configuration: names),
  output: app_id + '.metainfo.xml',
  po_dir: po_folder,
  install: true,
  install_dir: datadir / 'metainfo',
)

configure_file(
  input: 'mime-types.xml.in',
  output: app_id + '.xml',
  configuration: names,
  install_dir: datadir / 'mime' / 'packages',
)

configure_file(
  input: 'completion.bash',
  output: 'meiro',
  configuration: {'GAMES': ' '.join(games)},
  install_dir: datadir / 'bash-completion' / 'completions',
)

icon_folder = datadir / 'icons' / 'hicolor'
install_data('icon.svg', rename: app_id + '.svg', install_dir: icon_folder / 'scalable' / 'apps')
install_data('icon-symbolic.svg', rename: app_id + '-symbolic.svg', install_dir: icon_folder / 'symbolic' / 'apps')
install_data('meiro.gpl', install_dir: datadir / 'meiro')
install_man('meiro.1')
