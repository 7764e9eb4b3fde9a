sliding_sources += files(
  'build.c',
  'cache.c',
  'file.c',
  'partition.c',
  'pattern.c',
  'permute.c',
  'store.c',
  'symmetry.c',
)
