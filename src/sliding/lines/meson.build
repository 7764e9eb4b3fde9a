sliding_sources += files(
  'exact/crossings.c',
  'moves.c',
  'solve.c',
)
