pool_dep = declare_dependency(
  link_with: static_library('pool', 'pool.c', 'runner.c', 'turns.c', dependencies: core_dep),
  dependencies: [headers_dep, threads_dep],
)
