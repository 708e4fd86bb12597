app_sources += files(
  'application.c',
  'first-frame.c',
  'installation.c',
  'new-packs.c',
  'open-menu.c',
  'open-queue.c',
  'pack-editor.c',
  'page.c',
  'saving.c',
  'tabs.c',
  'window-size.c',
  'window.c',
)
