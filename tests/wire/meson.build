unit_tests += {
  'wire-json': {'sources': files('test_json_parse.c'), 'dependencies': wire_dep},
  'wire-buffer': {'sources': files('test_buffer.c'), 'dependencies': wire_dep},
  'wire-sameworld': {'sources': files('test_sameworld_read.c'), 'dependencies': wire_dep},
  'wire-sliding': {'sources': files('test_sliding_read.c'), 'dependencies': wire_dep},
}
