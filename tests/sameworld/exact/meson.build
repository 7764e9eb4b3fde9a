unit_tests += {
  'sameworld-enumerate': {'sources': files('test_enumerate.c'), 'dependencies': sameworld_fixture_dep},
  'sameworld-exact': {'sources': files('test_exact.c'), 'dependencies': sameworld_fixture_dep},
}
