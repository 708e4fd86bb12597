adwaita = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]
source_view = dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system')

model_sources = []
editor_sources = []

# Each may include only those before it.
subdir('model')
subdir('toolkit')
subdir('canvas')
subdir('panels')
subdir('dialogs')

editor_sources += files(
  'editor-actions.c',
  'editor-commands.c',
  'editor.c',
  'shape-commands.c',
)

model_library = static_library('editor-model', model_sources, include_directories: root, dependencies: core_dependencies)
editor_model = declare_dependency(link_with: model_library, dependencies: core)

editor_library = static_library('editor', editor_sources,
  include_directories: root,
  dependencies: [core_dependencies, adwaita, source_view],
)
editor = declare_dependency(link_with: editor_library, dependencies: [editor_model, adwaita])
