wire_lib = static_library(
  'wire',
  'buffer.c',
  'json.c',
  'problem.c',
  'reader.c',
  'recipe.c',
  'sameworld_board.c',
  'sameworld_read.c',
  'sameworld_text.c',
  'sameworld_write.c',
  'sliding_read.c',
  'sliding_write.c',
  'tiles_json.c',
  'tiles_shape.c',
  'tiles_text.c',
  'verdict.c',
  dependencies: [solvers_dep, cjson_dep],
)
wire_dep = declare_dependency(
  link_with: wire_lib,
  include_directories: '.',
  dependencies: [solvers_dep, cjson_dep],
)
