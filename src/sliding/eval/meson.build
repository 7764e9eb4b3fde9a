sliding_sources += files(
  'evaluate.c',
  'features.c',
  'squares.c',
)
