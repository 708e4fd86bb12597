editor_sources += files(
  'checks-panel.c',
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
