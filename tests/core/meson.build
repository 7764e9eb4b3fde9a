unit_tests += {
  'memory': {'sources': files('test_memory.c'), 'dependencies': core_dep},
}
