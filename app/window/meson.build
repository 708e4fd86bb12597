app_sources += files(
  'application.c',
  'first-frame.c',
  'installation.c',
  'open-menu.c',
  'open-queue.c',
  'page.c',
  'saving.c',
  'tabs.c',
  'window-size.c',
  'window.c',
)
