unit_tests += {
  'sameworld-improve': {'sources': files('test_improve.c'), 'dependencies': sameworld_fixture_dep},
}
