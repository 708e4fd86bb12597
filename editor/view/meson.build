adwaita = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]
source_view = dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system')

view_library = static_library('editor-view',
  files(
    'canvas-input.c',
    'canvas-overlay.c',
    'canvas.c',
    'checks-panel.c',
    'compat.c',
    'editor-actions.c',
    'editor-commands.c',
    'editor-shortcuts.c',
    'editor.c',
    'film.c',
    'lab-charts.c',
    'lab-panel.c',
    'notice.c',
    'palette.c',
    'remix-panel.c',
    'scripts/late-scrollbar.c',
    'scripts/margin.c',
    'scripts/rehearsal-art.c',
    'scripts/script-buffer.c',
    'scripts/script-commands.c',
    'scripts/script-panel.c',
    'scripts/script-view.c',
    'scripts/word-list.c',
    'setting-row.c',
    'shape-commands.c',
    'shape-panel.c',
    'size-dialogs.c',
    'status-bar.c',
    'tool-table.c',
    'widgets.c',
  ),
  include_directories: root,
  dependencies: [core_dependencies, adwaita, source_view],
)

editor = declare_dependency(link_with: view_library, dependencies: [editor_model, adwaita])
