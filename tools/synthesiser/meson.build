synthesiser = static_library('synthesiser', 'compose.c', 'synth.c', include_directories: root, dependencies: [gio, sndfile])

# Each set of compositions is run as a program, and its sounds become C source.
sounds = []
foreach name, sources : compositions
  compose = executable('compose-' + name, sources,
    link_whole: synthesiser,
    include_directories: root,
    dependencies: [gio, maths, sndfile],
  )
  sounds += custom_target(
    input: custom_target(output: name + '-sounds.xml', command: [compose, '@OUTPUT@', '@PRIVATE_DIR@']),
    output: name + '-sounds.c',
    command: [find_program('glib-compile-resources'), '--generate-source', '--target=@OUTPUT@', '@INPUT@'],
  )
endforeach
