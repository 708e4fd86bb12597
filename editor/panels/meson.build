editor_sources += files(
  'balance-panel.c',
  'checks-panel.c',
  'colour-buttons.c',
  'death-list.c',
  'finding-row.c',
  'lab-charts.c',
  'lab-panel.c',
  'level-panel.c',
  'palette.c',
  'remix-panel.c',
  'setting-row.c',
  'shape-panel.c',
  'stamp-menu.c',
  'status-bar.c',
  'twist-row.c',
  'underlay-bar.c',
)

subdir('ghosts')
subdir('pack')
