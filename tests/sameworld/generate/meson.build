unit_tests += {
  'sameworld-generate': {'sources': files('test_generate.c'), 'dependencies': sameworld_fixture_dep},
}
