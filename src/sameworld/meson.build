sameworld_sources = files(
  'answer_set.c',
  'best.c',
  'breach.c',
  'check.c',
  'grade.c',
  'level.c',
  'prove.c',
  'repairs.c',
  'residual.c',
  'rules.c',
  'schedule.c',
  'solve.c',
  'validate.c',
  'verdict.c',
)
subdir('bounds')
subdir('exact')
subdir('sat')
subdir('approx')
subdir('generate')

sameworld_lib = static_library(
  'sameworld',
  sameworld_sources,
  dependencies: [core_dep, math_dep],
  gnu_symbol_visibility: 'hidden',
)
sameworld_dep = declare_dependency(link_with: sameworld_lib, dependencies: core_dep)
