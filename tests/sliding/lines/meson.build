unit_tests += {
  'sliding-lines-exact': {'sources': files('test_exact.c'), 'dependencies': sliding_fixture_dep},
  'sliding-lines-solve': {'sources': files('test_solve.c'), 'dependencies': sliding_fixture_dep},
}
