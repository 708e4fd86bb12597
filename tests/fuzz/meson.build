zlib = dependency('zlib', include_type: 'system')

# The way in is here too, so that every build compiles it. The app's one parser comes alone, which spares building the rest.
fuzz_library = static_library('fuzz', 'exercise.c', 'fuzzer.c', 'images.c', 'seeds.c', 'targets.c', '../../app/cli/option-values.c',
  include_directories: root,
  dependencies: [core_dependencies, zlib],
)
fuzz_targets = [declare_dependency(link_with: fuzz_library), support, editor_model, zlib]

if get_option('fuzz')
  executable('fuzzer', link_whole: fuzz_library, dependencies: [support, editor_model, zlib], link_args: '-fsanitize=fuzzer')
endif

core_tests += files('test-seeds.c')
test_extras += {'seeds': fuzz_targets}
