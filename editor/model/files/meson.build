model_sources += files(
  'disk.c',
  'draft-file.c',
  'draft.c',
  'file-id.c',
  'file-link.c',
)
