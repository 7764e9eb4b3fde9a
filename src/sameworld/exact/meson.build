sameworld_sources += files(
  'branch_bound.c',
  'cases.c',
  'cell_order.c',
  'enumerate.c',
  'flow_bound.c',
  'frontier.c',
  'search.c',
)
