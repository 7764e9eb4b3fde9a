unit_tests += {
  'memory': {'sources': files('test_memory.c'), 'dependencies': core_dep},
  'visited': {'sources': files('test_visited.c'), 'dependencies': core_dep},
}
