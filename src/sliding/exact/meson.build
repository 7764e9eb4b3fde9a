sliding_sources += files(
  'ida.c',
  'ida_conflicts.c',
  'ida_pdb.c',
  'lookup.c',
  'parallel.c',
)
