unit_tests += {
  'sliding-beam': {'sources': files('test_beam.c'), 'dependencies': sliding_fixture_dep},
  'sliding-construct': {'sources': files('test_construct.c'), 'dependencies': sliding_fixture_dep},
  'sliding-improve': {'sources': files('test_improve.c'), 'dependencies': sliding_fixture_dep},
}
