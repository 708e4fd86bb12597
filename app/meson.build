portaudio = [dependency('portaudio-2.0', include_type: 'system'), dependency('alsa', include_type: 'system')]

manette = get_option('gamepads') ? dependency('manette-0.2', include_type: 'system') : []

app_sources = []

# Each may include only those before it.
subdir('files')
subdir('help')
subdir('play')
subdir('dialogs')
subdir('arcade')
subdir('cli')
subdir('window')

app_library = static_library('app', app_sources,
  include_directories: root,
  dependencies: [core_dependencies, adwaita, manette, portaudio],
)

app = declare_dependency(link_with: app_library, dependencies: [editor, manette, portaudio])
