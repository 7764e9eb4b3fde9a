pool_dep = declare_dependency(
  link_with: static_library('pool', 'pool.c', 'runner.c', 'turns.c', dependencies: core_dep),
  include_directories: '.',
  dependencies: [public_dep, threads_dep],
)
