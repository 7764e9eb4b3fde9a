sliding_sources = files(
  'best.c',
  'canonical.c',
  'large_tables.c',
  'check.c',
  'grade.c',
  'ordinary.c',
  'rules.c',
  'schedule.c',
  'solve.c',
  'table_file.c',
  'tables.c',
  'validate.c',
)
subdir('exact')
subdir('pdb')
subdir('approx')
subdir('eval')
subdir('lines')
subdir('variants')
subdir('generate')
subdir('tools')

sliding_lib = static_library(
  'sliding',
  sliding_sources,
  dependencies: [core_dep, math_dep, xxhash_dep],
  gnu_symbol_visibility: 'hidden',
)
sliding_dep = declare_dependency(link_with: sliding_lib, dependencies: core_dep)
