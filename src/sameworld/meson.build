sameworld_lib = static_library(
  'sameworld',
  'best.c',
  'exact.c',
  'model.c',
  'rules.c',
  'solve.c',
  'validate.c',
  dependencies: [core_dep, math_dep],
  gnu_symbol_visibility: 'hidden',
)
sameworld_dep = declare_dependency(link_with: sameworld_lib, include_directories: '.', dependencies: core_dep)
