unit_tests += {
  'sliding-cache': {'sources': files('test_cache.c'), 'dependencies': sliding_fixture_dep},
  'sliding-file': {'sources': files('test_file.c'), 'dependencies': sliding_fixture_dep},
  'sliding-store': {'sources': files('test_store.c'), 'dependencies': sliding_fixture_dep},
}
