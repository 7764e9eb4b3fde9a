unit_tests += {
  'sameworld-lagrangian': {'sources': files('test_lagrangian.c'), 'dependencies': sameworld_fixture_dep},
  'sameworld-obstacles': {'sources': files('test_obstacles.c'), 'dependencies': sameworld_fixture_dep},
}
