# Only the header is used, so the program does not need the library at run time.
xxhash_dep = dependency('libxxhash').partial_dependency(compile_args: true, includes: true)

make_move_filter = executable(
  'make-move-filter',
  'make_move_filter.c',
  include_directories: ['../../include', '../core'],
  native: true,
)
move_filter = custom_target(output: 'move_filter.c', command: make_move_filter, capture: true)

sliding_lib = static_library(
  'sliding',
  'best.c',
  'climb.c',
  'construct.c',
  'crew.c',
  'draft.c',
  'frame.c',
  'generate.c',
  'pair.c',
  'pair_files.c',
  'pattern.c',
  'pattern_build.c',
  'pile.c',
  'plain.c',
  'prover.c',
  'rules.c',
  'shelf.c',
  'shuffle.c',
  'small.c',
  'solve.c',
  'solver.c',
  'table_file.c',
  'view.c',
  move_filter,
  dependencies: [core_dep, math_dep, xxhash_dep],
  gnu_symbol_visibility: 'hidden',
)
sliding_dep = declare_dependency(link_with: sliding_lib, include_directories: '.', dependencies: core_dep)
