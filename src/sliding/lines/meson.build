sliding_sources += files(
  'exact/build.c',
  'exact/crossings.c',
  'exact/ida.c',
  'exact/pdb.c',
  'moves.c',
  'solve.c',
)
