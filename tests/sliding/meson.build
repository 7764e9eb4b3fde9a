workshop_dep = declare_dependency(
  link_with: static_library(
    'workshop',
    'boards.c',
    'exhaustive.c',
    'workshop.c',
    dependencies: [check_dep, sliding_dep],
  ),
  dependencies: sliding_dep,
)

unit_tests += {
  'sliding-beam': {'sources': files('test_beam.c'), 'dependencies': workshop_dep},
  'sliding-construct': {'sources': files('test_construct.c'), 'dependencies': workshop_dep},
  'sliding-generate': {'sources': files('test_generate.c'), 'dependencies': workshop_dep},
  'sliding-improve': {'sources': files('test_improve.c'), 'dependencies': workshop_dep},
  'sliding-pruning': {'sources': files('test_pruning.c'), 'dependencies': workshop_dep},
  'sliding-rules': {'sources': files('test_rules.c'), 'dependencies': workshop_dep},
  'sliding-sharing': {'sources': files('test_sharing.c'), 'dependencies': workshop_dep},
  'sliding-shelf': {'sources': files('test_shelf.c'), 'dependencies': workshop_dep},
  'sliding-small': {'sources': files('test_small.c'), 'dependencies': sliding_dep},
  'sliding-solve': {'sources': files('test_solve.c'), 'dependencies': workshop_dep},
  'sliding-table-files': {'sources': files('test_table_files.c'), 'dependencies': workshop_dep},
  'sliding-table-format': {'sources': files('test_table_format.c'), 'dependencies': sliding_dep},
}

test('sliding-train', find_program('train.sh'), args: [train_model, make_model], timeout: 300)
