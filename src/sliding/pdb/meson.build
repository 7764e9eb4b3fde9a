sliding_sources += files(
  'build.c',
  'cache.c',
  'catalogue.c',
  'index.c',
  'order.c',
  'partition.c',
  'pattern.c',
  'permute.c',
  'placement.c',
  'store.c',
  'supply.c',
  'transpose.c',
)
