sliding_lib = static_library(
  'sliding',
  'best.c',
  'frame.c',
  'rules.c',
  'small.c',
  'solve.c',
  dependencies: [core_dep, math_dep],
  gnu_symbol_visibility: 'hidden',
)
sliding_dep = declare_dependency(link_with: sliding_lib, include_directories: '.', dependencies: core_dep)
