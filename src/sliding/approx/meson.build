sliding_sources += files(
  'beam.c',
  'construct.c',
  'decompose.c',
  'improve.c',
  'partial.c',
  'potential.c',
  'window.c',
)
