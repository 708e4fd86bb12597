window_tests += files(
  'test-crash.c',
  'test-keeping.c',
  'test-layouts.c',
  'test-main-job.c',
  'test-small-screen.c',
  'test-tab-bar.c',
  'test-whole-game.c',
)
window_tests += files('test-portal.c')
test_extras += {'portal': dependency('gio-unix-2.0', include_type: 'system')}

atspi = dependency('atspi-2', required: false, include_type: 'system')
registry = find_program('at-spi2-registryd', dirs: ['/usr/libexec', '/usr/lib'], required: false)
if atspi.found() and registry.found()
  window_tests += files('test-access.c')
  test_extras += {'access': [atspi, declare_dependency(compile_args: '-DMEIRO_ATSPI_REGISTRY="@0@"'.format(registry.full_path()))]}
endif

run_target('screenshots',
  command: executable('take-screenshots', 'screenshots.c', dependencies: [driver, support, app], build_by_default: false),
  depends: compiled_schema,
  env: ui_environment,
)
