cli_lib = static_library(
  'cli',
  'batch.c',
  'footprint.c',
  'health.c',
  'machine.c',
  'options.c',
  'solve.c',
  'tables.c',
  dependencies: http_dep,
)
cli_dep = declare_dependency(link_with: cli_lib, dependencies: http_dep)
