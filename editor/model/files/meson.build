model_sources += files(
  'disk.c',
  'draft-file.c',
  'draft.c',
  'export-target.c',
  'file-id.c',
  'file-link.c',
)
