driver_sources += files(
  'driver.c',
  'listener.c',
  'sway.c',
)
