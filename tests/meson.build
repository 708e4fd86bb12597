support = declare_dependency(
  link_with: static_library('support',
    'support/bricks-play.c',
    'support/editing.c',
    'support/foreign.c',
    'support/oversize.c',
    'support/paint-program.c',
    'support/pictures.c',
    'support/random-maze.c',
    'support/samples.c',
    'support/support.c',
    'support/tones.c',
    include_directories: root,
    dependencies: core_dependencies,
  ),
)

driver = declare_dependency(
  link_with: static_library('driver', 'ui/driver.c', 'ui/listener.c', 'ui/sway.c',
    include_directories: root,
    dependencies: [core_dependencies, adwaita],
  ),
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

subdir('fuzz')

test_programs = {
  'fuzz/test-seeds': fuzz_targets,
  'test-layers': core,
  'test-stored': app,
  'core/base/test-json': core,
  'core/draw/test-backdrop': core,
  'core/draw/test-bricks-scene': core,
  'core/draw/test-compositor': core,
  'core/draw/test-insights': core,
  'core/draw/test-shortcuts': core,
  'core/draw/test-shows': core,
  'core/draw/test-text-look': core,
  'core/engine/test-contract': core,
  'core/engine/test-engine': core,
  'core/engine/test-timeline': core,
  'core/formats/test-exports': core,
  'core/formats/test-file': core,
  'core/formats/test-foreign': core,
  'core/formats/test-foreign-pictures': core,
  'core/formats/test-foreign-samples': core,
  'core/formats/test-image-size': core,
  'core/formats/test-lbreakout': core,
  'core/formats/test-paint-programs': core,
  'core/formats/test-pixel-map': core,
  'core/formats/test-svg-shape': core,
  'core/formats/test-text': core,
  'core/formats/test-tiled': core,
  'core/games/bricks/test-bricks-bots': core,
  'core/games/bricks/test-bricks-checks': core,
  'core/games/bricks/test-bricks-flight': core,
  'core/games/bricks/test-bricks-rules': core,
  'core/games/bricks/test-bricks-solidity': core,
  'core/games/fuse/test-fuse-rules': core,
  'core/games/fuse/test-fuse-stages': core,
  'core/games/maze/script/test-language': core,
  'core/games/maze/script/test-scripted': core,
  'core/games/maze/test-any-maze': core,
  'core/games/maze/test-arcade': core,
  'core/games/maze/test-bots': core,
  'core/games/maze/test-checks': core,
  'core/games/maze/test-court': core,
  'core/games/maze/test-pincer': core,
  'core/games/maze/test-rules': core,
  'core/games/noughts/test-noughts': core,
  'core/lab/test-batch': core,
  'core/lab/test-invention': core,
  'core/lab/test-journal': core,
  'core/lab/test-remix': core,
  'core/lab/test-solver': core,
  'core/lab/test-writer': school,
  'core/level/test-alignment': core,
  'core/level/test-carried': core,
  'core/level/test-colours': core,
  'core/registry/test-packs': core,
  'core/sound/test-bricks-sound': core,
  'core/sound/test-maze-sound': core,
  'core/sound/test-mixer': core,
  'core/sound/test-music': core,
  'core/sound/test-replacements': core,
  'editor/model/test-any-edits': editor_model,
  'editor/model/test-background': editor_model,
  'editor/model/test-carrying': editor_model,
  'editor/model/test-drafts': editor_model,
  'editor/model/test-files': editor_model,
  'editor/model/test-rehearsal': editor_model,
  'editor/model/test-task': editor_model,
  'editor/model/test-tools': editor_model,
  'app/cli/test-cli': core,
  'app/cli/test-limits': core,
  'app/play/test-hands': app,
  'app/play/test-frames': app,
  'app/play/test-steering': app,
  'data/test-desktop': core,
  'ui/test-arcade-side': app,
  'ui/test-brick-drawing': app,
  'ui/test-crash': app,
  'ui/test-drawing': app,
  'ui/test-foreign-files': app,
  'ui/test-fuse-drawing': app,
  'ui/test-games': app,
  'ui/test-inventing': app,
  'ui/test-keeping': app,
  'ui/test-layouts': app,
  'ui/test-main-job': app,
  'ui/test-play-test': app,
  'ui/test-portal': [app, dependency('gio-unix-2.0', include_type: 'system')],
  'ui/test-scripts': app,
  'ui/test-small-screen': app,
  'ui/test-sound-device': app,
  'ui/test-tab-bar': app,
}

atspi = dependency('atspi-2', required: false, include_type: 'system')
registry = find_program('at-spi2-registryd', dirs: ['/usr/libexec', '/usr/lib'], required: false)
if atspi.found() and registry.found()
  test_programs += {
    'ui/test-access': [app, atspi, declare_dependency(compile_args: '-DMEIRO_ATSPI_REGISTRY="@0@"'.format(registry.full_path()))],
  }
endif

xtest = dependency('xtst', required: false, include_type: 'system')
if xtest.found()
  test_programs += {
    'ui/test-monkey': [app, xtest, dependency('x11'), declare_dependency(sources: files(
      'ui/monkey/chance.c', 'ui/monkey/errands.c', 'ui/monkey/eyes.c', 'ui/monkey/files.c', 'ui/monkey/fingers.c',
      'ui/monkey/moves.c',
    ))],
  }
endif

foreach path, layer : test_programs
  name = path.split('/')[-1]
  is_ui = path.startswith('ui/')
  test(name.substring(5),
    executable(name, path + '.c', dependencies: [is_ui ? driver : [], support, layer]),
    args: '--tap',
    depends: [meiro, compiled_schema, desktop_file, metainfo],
    env: is_ui ? ui_environment : test_environment,
    # There is one pointer and one keyboard.
    is_parallel: not is_ui,
    protocol: 'tap',
    # It only turns a hang into a failure.
    timeout: 600,
  )
endforeach

# This suite needs the desktop of ./dev test-wayland.
add_test_setup('usual', is_default: true, exclude_suites: 'wayland')
test('wayland',
  executable('test-wayland', 'ui/test-wayland.c', dependencies: [driver, support, app], build_by_default: false),
  args: '--tap',
  env: ui_environment,
  protocol: 'tap',
  suite: 'wayland',
  timeout: 900,
)

run_target('screenshots',
  command: executable('take-screenshots', 'ui/screenshots.c', dependencies: [driver, support, app], build_by_default: false),
  depends: compiled_schema,
  env: ui_environment,
)

subdir('bench')
