portaudio = dependency('portaudio-2.0', include_type: 'system')

app_library = static_library('app',
  files(
    'application.c',
    'cli/check.c',
    'cli/cli.c',
    'cli/convert.c',
    'cli/playing.c',
    'cli/reading.c',
    'cli/render.c',
    'cli/run.c',
    'cli/terminal.c',
    'dialogs.c',
    'file-filters.c',
    'installation.c',
    'page.c',
    'play/play-view.c',
    'play/scoreboard.c',
    'play/sound-preferences.c',
    'play/speaker.c',
    'play/steering.c',
    'play/stream.c',
    'recent.c',
    'saving.c',
    'tabs.c',
    'window.c',
  ),
  include_directories: root,
  dependencies: [core_dependencies, adwaita, portaudio],
)

app = declare_dependency(link_with: app_library, dependencies: [editor, portaudio])
