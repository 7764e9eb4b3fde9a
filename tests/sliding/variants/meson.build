unit_tests += {
  'sliding-variant-parts': {'sources': files('test_parts.c'), 'dependencies': sliding_fixture_dep},
  'sliding-variants': {
    'sources': files('test_variants.c'),
    'dependencies': sliding_fixture_dep,
    'link_args': '-Wl,--wrap=pz_lease_take',
  },
}
