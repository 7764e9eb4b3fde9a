sameworld_sources += files(
  'generate.c',
  'plant.c',
)
