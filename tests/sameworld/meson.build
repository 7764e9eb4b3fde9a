unit_tests += {
  'sameworld-obstacles': {'sources': files('planted.c', 'test_obstacles.c'), 'dependencies': sameworld_dep},
}
