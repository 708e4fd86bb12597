app = declare_dependency(sources:
  files(
    'cli/check.c',
    'cli/cli.c',
    'cli/convert.c',
    'cli/playing.c',
    'cli/reading.c',
    'cli/render.c',
    'cli/run.c',
    'cli/terminal.c',
    'installation.c',
  ), dependencies: core)
