sameworld_lib = static_library(
  'sameworld',
  'best.c',
  'course.c',
  'exact.c',
  'model.c',
  'plan.c',
  'planner.c',
  'rules.c',
  'solve.c',
  'strand.c',
  'sweep.c',
  'trace.c',
  'traffic.c',
  'validate.c',
  dependencies: [core_dep, math_dep],
  gnu_symbol_visibility: 'hidden',
)
sameworld_dep = declare_dependency(link_with: sameworld_lib, include_directories: '.', dependencies: core_dep)
