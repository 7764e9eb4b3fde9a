sliding_sources += files(
  'bound.c',
  'ida.c',
  'ida_conflicts.c',
  'ida_pdb.c',
  'lookup.c',
  'parallel.c',
)
