# Only the header is used, so the program does not need the library at run time.
xxhash_dep = dependency('libxxhash').partial_dependency(compile_args: true, includes: true)

make_move_filter = executable(
  'make-move-filter',
  'make_move_filter.c',
  include_directories: ['../../include', '../core'],
  native: true,
)
move_filter = custom_target(output: 'move_filter.c', command: make_move_filter, capture: true)

make_model = executable(
  'make-model',
  'model.c',
  'train/make_model.c',
  'train/sharing.c',
  native: true,
)
trained_model = custom_target(
  input: 'train/weights.txt',
  output: 'trained_model.c',
  command: [make_model, '@INPUT@'],
  capture: true,
)

sliding_lib = static_library(
  'sliding',
  'attempt.c',
  'beam.c',
  'best.c',
  'climb.c',
  'construct.c',
  'crew.c',
  'draft.c',
  'estimate.c',
  'frame.c',
  'generate.c',
  'haul.c',
  'improve.c',
  'model.c',
  'pair.c',
  'pair_files.c',
  'pattern.c',
  'pattern_build.c',
  'pile.c',
  'plain.c',
  'prover.c',
  'rules.c',
  'schedule.c',
  'shelf.c',
  'shuffle.c',
  'small.c',
  'solve.c',
  'solver.c',
  'squares.c',
  'table_file.c',
  'view.c',
  'window.c',
  move_filter,
  trained_model,
  dependencies: [core_dep, math_dep, xxhash_dep],
  gnu_symbol_visibility: 'hidden',
)
sliding_dep = declare_dependency(link_with: sliding_lib, include_directories: '.', dependencies: core_dep)

# Writes train/weights.txt afresh: see docs/sliding-large.md. It builds without that file.
train_model = executable(
  'train-model',
  'train/lesson.c',
  'train/sharing.c',
  'train/train.c',
  objects: sliding_lib.extract_objects(
    'beam.c',
    'best.c',
    'draft.c',
    'estimate.c',
    'model.c',
    'rules.c',
    'squares.c',
  ),
  dependencies: [core_dep, math_dep],
)
