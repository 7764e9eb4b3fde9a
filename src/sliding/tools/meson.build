make_move_filter = executable(
  'make-move-filter',
  'make_move_filter.c',
  include_directories: headers,
  native: true,
)
sliding_sources += custom_target(output: 'move_filter.c', command: make_move_filter, capture: true)

make_weights = executable(
  'make-weights',
  '../eval/features.c',
  'make_weights.c',
  'tying.c',
  include_directories: headers,
  native: true,
)
sliding_sources += custom_target(
  input: '../eval/weights.txt',
  output: 'trained_weights.c',
  command: [make_weights, '@INPUT@'],
  capture: true,
)

# Writes eval/weights.txt afresh: see docs/sliding-large.md. It builds without that file.
train_weights = executable(
  'train-weights',
  'td.c',
  'train.c',
  'tying.c',
  '../approx/beam.c',
  '../approx/partial.c',
  '../lines/moves.c',
  '../eval/evaluate.c',
  '../eval/features.c',
  '../eval/squares.c',
  '../rules.c',
  dependencies: [core_dep, math_dep],
  build_by_default: false,
)
