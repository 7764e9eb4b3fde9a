sameworld_sources += files(
  'branch_bound.c',
  'cases.c',
  'cell_order.c',
  'enumerate.c',
  'exact.c',
  'flow_bound.c',
  'frontier.c',
  'iddfs.c',
  'search.c',
)
