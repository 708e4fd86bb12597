project('meiro', 'c',
  version: '0.3.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'app.meiro.Meiro'
resource_prefix = '/' + app_id.replace('.', '/')
schema_folder = get_option('datadir') / 'glib-2.0' / 'schemas'

gnome = import('gnome')
i18n = import('i18n')
fs = import('fs')
compiler = meson.get_compiler('c')

# Callbacks must take parameters that they have no use for, and tables leave out their zeros.
add_project_arguments(
  compiler.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wmissing-prototypes',
    '-Wshadow',
  ),
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Meiro"',
  language: 'c',
)

gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
maths = compiler.find_library('m')
sndfile = dependency('sndfile', include_type: 'system')
root = include_directories('.')

config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('MEIRO_APP_ID', app_id)
config.set_quoted('MEIRO_RESOURCES', resource_prefix)
config.set_quoted('MEIRO_VERSION', meson.project_version())
config.set_quoted('MEIRO_LOCALE_FOLDER', get_option('localedir'))
config.set_quoted('MEIRO_SCHEMA_FOLDER', schema_folder)
config.set10('MEIRO_HAS_GAMEPADS', get_option('gamepads'))
configure_file(output: 'config.h', configuration: config)

# By their names in the program, the files that the games bundle.
resource_files = {}

subdir('core')
subdir('tools/synthesiser')
subdir('data')
subdir('po')
subdir('tools/trainer')
subdir('editor')
subdir('app')

meiro = executable('meiro', 'app/main.c', dependencies: app, install: true)

# All that it needs to run from the build folder, and no test.
program = [meiro, compiled_schema, translations, desktop_file, metainfo]
alias_target('program', program)

if get_option('tests')
  subdir('tests')
endif
