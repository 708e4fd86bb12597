editor_sources += files(
  'new-dialog.c',
  'resize-dialog.c',
  'size-form.c',
)
