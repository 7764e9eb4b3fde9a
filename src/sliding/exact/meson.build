sliding_sources += files(
  'bound.c',
  'deepen.c',
  'heuristic.c',
  'ida.c',
  'ida_conflicts.c',
  'ida_pdb.c',
  'lookup.c',
  'parallel.c',
  'select.c',
  'track.c',
)
