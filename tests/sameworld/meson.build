unit_tests += {
  'sameworld-exact': {'sources': files('exhaustive.c', 'planted.c', 'samples.c', 'test_exact.c'), 'dependencies': sameworld_dep},
  'sameworld-generate': {'sources': files('test_generate.c'), 'dependencies': sameworld_dep},
  'sameworld-improve': {'sources': files('planted.c', 'test_improve.c'), 'dependencies': sameworld_dep},
  'sameworld-obstacles': {'sources': files('exhaustive.c', 'planted.c', 'test_obstacles.c'), 'dependencies': sameworld_dep},
  'sameworld-relaxation': {'sources': files('exhaustive.c', 'planted.c', 'samples.c', 'test_relaxation.c'), 'dependencies': sameworld_dep},
  'sameworld-rules': {'sources': files('samples.c', 'test_rules.c'), 'dependencies': sameworld_dep},
  'sameworld-setbacks': {
    'sources': files('samples.c', 'test_setbacks.c'),
    'dependencies': sameworld_dep,
    'link_args': ['-Wl,--wrap=pz_lease_take'],
  },
  'sameworld-solve': {'sources': files('exhaustive.c', 'samples.c', 'test_solve.c'), 'dependencies': sameworld_dep},
}
