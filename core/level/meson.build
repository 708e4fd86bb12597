core_sources += files(
  'alignment.c',
  'comments.c',
  'findings.c',
  'game-module.c',
  'layer.c',
  'level.c',
  'outline.c',
  'resizing.c',
  'setting.c',
  'settings.c',
  'shape-settings.c',
  'shape.c',
)
