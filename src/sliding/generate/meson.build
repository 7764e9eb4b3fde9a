sliding_sources += files(
  'generate.c',
  'walk.c',
)
