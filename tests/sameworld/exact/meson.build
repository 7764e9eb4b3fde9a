unit_tests += {
  'sameworld-exact': {'sources': files('test_exact.c'), 'dependencies': sameworld_fixture_dep},
}
