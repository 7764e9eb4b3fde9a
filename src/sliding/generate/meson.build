sliding_sources += files(
  'generate.c',
  'scramble.c',
  'walk.c',
)
