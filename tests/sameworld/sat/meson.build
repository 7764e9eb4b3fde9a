unit_tests += {
  'sameworld-cdcl': {'sources': files('test_cdcl.c'), 'dependencies': sameworld_fixture_dep},
  'sameworld-sat': {'sources': files('test_sat.c'), 'dependencies': sameworld_fixture_dep, 'link_args': '-Wl,--wrap=pz_lease_take'},
}
