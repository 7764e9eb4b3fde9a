unit_tests += {
  'sliding-small': {'sources': files('test_small.c'), 'dependencies': sliding_dep},
}
