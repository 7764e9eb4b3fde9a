reading_dep = declare_dependency(
  link_with: static_library('reading', 'reading.c', dependencies: [harness_dep, wire_dep]),
  dependencies: wire_dep,
)
unit_tests += {
  'wire-batch': {'sources': files('test_batch.c'), 'dependencies': reading_dep},
  'wire-buffer': {'sources': files('test_buffer.c'), 'dependencies': wire_dep},
  'wire-forms': {'sources': files('test_forms.c'), 'dependencies': reading_dep},
  'wire-sameworld': {'sources': files('sameworld/test_read.c'), 'dependencies': reading_dep},
  'wire-sliding': {'sources': files('sliding/test_read.c'), 'dependencies': reading_dep},
}
