unit_tests += {
  'sliding-lookup': {'sources': files('test_lookup.c'), 'dependencies': sliding_fixture_dep},
  'sliding-parallel': {'sources': files('test_parallel.c'), 'dependencies': sliding_fixture_dep},
  'sliding-pruning': {'sources': files('test_pruning.c'), 'dependencies': sliding_fixture_dep},
}
