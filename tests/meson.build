support_sources = []
driver_sources = []
subdir('support')

support = declare_dependency(
  link_with: static_library('support', support_sources, include_directories: root, dependencies: core_dependencies),
)
driver = declare_dependency(
  link_with: static_library('driver', driver_sources, include_directories: root, dependencies: [core_dependencies, adwaita]),
)

test_environment = {
  'MEIRO_SOURCE': meson.project_source_root(),
  'MEIRO_BUILD': meson.project_build_root(),
  'MEIRO_PROGRAM': meiro.full_path(),
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'GSETTINGS_BACKEND': 'memory',
  'GIO_USE_VFS': 'local',
  'GIO_USE_VOLUME_MONITOR': 'unix',
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': 'en',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

# GTK keeps much until the program ends, so there the driver watches that our own objects are freed.
# Freed memory is overwritten, since the sanitizer does not see what GTK itself reads.
ui_environment = test_environment + {'ASAN_OPTIONS': 'detect_leaks=0:max_free_fill_size=4096'}

# The test programs, by the layer that they link, and by name what more some of them need.
core_tests = files('test-layers.c')
model_tests = []
app_tests = files('test-stored.c')
window_tests = []
test_extras = {}

subdir('fuzz')
subdir('core')
subdir('editor')
subdir('app')
subdir('data')
subdir('monkey')
subdir('bench')

foreach layer, group : {
  'core': [core_tests, core],
  'model': [model_tests, editor_model],
  'app': [app_tests, app],
  'window': [window_tests, [driver, app]],
}
  foreach source : group[0]
    name = fs.stem(source).substring(5)
    test(name,
      executable('test-' + name, source, dependencies: [test_extras.get(name, []), support, group[1]]),
      args: '--tap',
      depends: program,
      env: layer == 'window' ? ui_environment + {'MEIRO_OPENS_WINDOWS': '1'} : test_environment,
      # They are the longest, so they start first.
      priority: layer == 'window' ? 1 : 0,
      protocol: 'tap',
      # It only turns a hang into a failure.
      timeout: 600,
    )
  endforeach
endforeach

# This suite needs the desktop of ./dev test-wayland.
add_test_setup('usual', is_default: true, exclude_suites: 'wayland')
test('wayland',
  executable('test-wayland', 'app/window/test-wayland.c', dependencies: [driver, support, app], build_by_default: false),
  args: '--tap',
  env: ui_environment,
  protocol: 'tap',
  suite: 'wayland',
  timeout: 900,
)
