model_sources += files(
  'disk.c',
  'draft-file.c',
  'draft.c',
  'file-link.c',
  'file-id.c',
)
