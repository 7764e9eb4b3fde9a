unit_tests += {
  'wire-json': {'sources': files('test_json_parse.c'), 'dependencies': wire_dep},
  'wire-buffer': {'sources': files('test_buffer.c'), 'dependencies': wire_dep},
  'wire-sameworld': {'sources': files('sameworld/test_read.c'), 'dependencies': wire_dep},
  'wire-sliding': {'sources': files('sliding/test_read.c'), 'dependencies': wire_dep},
}
