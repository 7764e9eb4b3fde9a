playground_files = files(
  '../../api/openapi.yaml',
  'assets/icon.svg',
  'index.html',
)

playground_table = custom_target(
  input: ['embed.sh', playground_files],
  output: 'assets.c',
  command: [find_program('sh'), '@INPUT@'],
  capture: true,
)
playground_dep = declare_dependency(
  link_with: static_library('playground', 'playground.c', playground_table),
  include_directories: '.',
)
