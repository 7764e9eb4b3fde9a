unit_tests += {
  'machine': {'sources': files('test_machine.c'), 'dependencies': cli_dep},
}
