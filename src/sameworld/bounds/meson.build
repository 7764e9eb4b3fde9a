sameworld_sources += files(
  'lagrangian.c',
  'obstacles.c',
  'propagate.c',
  'steiner.c',
)
