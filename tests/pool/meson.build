unit_tests += {
  'pool': {'sources': files('test_pool.c'), 'dependencies': pool_dep},
}
