wire_lib = static_library(
  'wire',
  'buffer.c',
  'json.c',
  'json_parse.c',
  'problem.c',
  'reader.c',
  'recipe.c',
  'sameworld/board.c',
  'sameworld/read.c',
  'sameworld/text.c',
  'sameworld/write.c',
  'sliding/read.c',
  'sliding/tiles_json.c',
  'sliding/tiles_shape.c',
  'sliding/tiles_text.c',
  'sliding/write.c',
  'verdict.c',
  dependencies: [solvers_dep, cjson_dep],
)
wire_dep = declare_dependency(
  link_with: wire_lib,
  dependencies: [solvers_dep, cjson_dep],
)
