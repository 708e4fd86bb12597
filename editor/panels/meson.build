editor_sources += files(
  'balance-panel.c',
  'checks-panel.c',
  'death-list.c',
  'finding-row.c',
  'lab-charts.c',
  'lab-panel.c',
  'palette.c',
  'remix-panel.c',
  'setting-row.c',
  'shape-panel.c',
  'status-bar.c',
)

subdir('scripts')
