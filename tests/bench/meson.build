measuring = declare_dependency(
  link_with: static_library('measuring', 'measuring.c',
    include_directories: root,
    dependencies: core_dependencies,
    build_by_default: false,
  ),
)

executable('empty-window', 'empty-window.c', dependencies: adwaita, build_by_default: false)
executable('frame-floor', 'frame-floor.c', dependencies: [adwaita, core_dependencies], build_by_default: false)

benchmarks = {
  'tick': [support, core],
  'bricks': [support, core],
  'scaling': [support, core],
  'play': [driver, support, app],
  'sound': [driver, support, app],
  'brush': [driver, support, app],
  'packs': [driver, support, app],
  'start': [driver, support, app],
  'lab': [support, editor_model],
  'generating': [support, core],
}

x11 = dependency('x11', required: false, include_type: 'system')
if x11.found()
  benchmarks += {'peers': [support, core, x11]}
endif

foreach name, layers : benchmarks
  benchmark(name,
    executable('bench-' + name, 'bench-@0@.c'.format(name), dependencies: [measuring, layers], build_by_default: false),
    depends: [meiro, compiled_schema],
    env: ui_environment + {'G_SLICE': '', 'MALLOC_PERTURB_': '0'},
    suite: name in ['play', 'brush', 'start'] ? 'wayland' : [],
    timeout: 1500,
  )
endforeach

python = find_program('python3', required: false)
if python.found()
  benchmark('serve', python,
    args: ['-B', files('bench-serve.py')],
    depends: meiro,
    env: test_environment + {'PYTHONPATH': meson.project_source_root() / 'bindings/python', 'G_SLICE': '', 'MALLOC_PERTURB_': '0'},
    timeout: 1500,
  )
endif
