core_sources += files(
  'network.c',
  'vocabulary.c',
  'writer.c',
)

resource_files += {'scripts/writer.bin': meson.current_source_dir() / 'writer.bin'}
