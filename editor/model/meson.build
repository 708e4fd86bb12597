model_library = static_library('editor-model',
  files(
    'checker.c',
    'clipping.c',
    'disk.c',
    'document.c',
    'draft-file.c',
    'draft.c',
    'experiment.c',
    'file-link.c',
    'grip.c',
    'history.c',
    'lab.c',
    'mirror.c',
    'reshape.c',
    'selection.c',
    'stroke.c',
    'workbench.c',
  ),
  include_directories: root,
  dependencies: core_dependencies,
)

editor_model = declare_dependency(link_with: model_library, dependencies: core)
