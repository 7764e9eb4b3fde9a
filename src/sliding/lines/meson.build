sliding_sources += files(
  'exact/build.c',
  'exact/crossings.c',
  'exact/ida.c',
  'exact/pdb.c',
  'exact/sectors.c',
  'moves.c',
  'schedule.c',
  'solve.c',
  'tables.c',
)
