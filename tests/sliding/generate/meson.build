unit_tests += {
  'sliding-generate': {'sources': files('test_generate.c'), 'dependencies': sliding_fixture_dep},
}
