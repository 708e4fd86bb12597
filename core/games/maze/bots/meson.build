core_sources += files(
  'judge.c',
  'mind.c',
  'proof.c',
  'threat.c',
)
