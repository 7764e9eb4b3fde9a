unit_tests += {
  'sameworld-design': {'sources': files('test_design.c'), 'dependencies': sameworld_fixture_dep},
  'sameworld-generate': {'sources': files('test_generate.c'), 'dependencies': sameworld_fixture_dep},
}
