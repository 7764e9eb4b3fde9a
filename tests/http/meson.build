unit_tests += {
  'headers': {'sources': files('test_headers.c'), 'dependencies': http_dep},
}
