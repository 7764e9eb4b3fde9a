pool_lib = static_library(
  'pool',
  'accounts.c',
  'places.c',
  'pool.c',
  'runner.c',
  'threads.c',
  'turns.c',
  dependencies: core_dep,
)
pool_dep = declare_dependency(link_with: pool_lib, dependencies: [headers_dep, threads_dep])
