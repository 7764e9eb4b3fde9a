playground_files = files(
  '../../api/openapi.yaml',
  'assets/advisor.js',
  'assets/api.js',
  'assets/cells.js',
  'assets/copy.js',
  'assets/dom.js',
  'assets/game.js',
  'assets/grid.js',
  'assets/icon.svg',
  'assets/inspector.js',
  'assets/link.js',
  'assets/main.js',
  'assets/player.js',
  'assets/reference.js',
  'assets/report.js',
  'assets/sameworld/board.js',
  'assets/sameworld/format.js',
  'assets/sameworld/paint.js',
  'assets/sameworld/picture.js',
  'assets/sameworld/puzzle.js',
  'assets/sameworld/rules.js',
  'assets/sameworld/settings.js',
  'assets/sameworld/strokes.js',
  'assets/sliding/board.js',
  'assets/sliding/format.js',
  'assets/sliding/picture.js',
  'assets/sliding/puzzle.js',
  'assets/sliding/rules.js',
  'assets/sliding/settings.js',
  'assets/styles/board.css',
  'assets/styles/controls.css',
  'assets/styles/page.css',
  'assets/styles/reference.css',
  'assets/styles/sameworld.css',
  'assets/styles/sliding.css',
  'assets/styles/theme.css',
  'assets/text.js',
  'index.html',
)

# /docs is shown by RapiDoc where npm has installed it, and is otherwise a plain page that says how.
rapidoc = meson.project_source_root() / 'node_modules/rapidoc'
has_rapidoc = import('fs').is_dir(rapidoc)
summary('API reference at /docs', has_rapidoc, bool_yn: true)
if has_rapidoc
  rapidoc_notices = custom_target(
    input: [rapidoc / 'LICENSE.txt', rapidoc / 'dist/rapidoc-min.js.LICENSE.txt'],
    output: 'rapidoc-notices.txt',
    command: [find_program('cat'), '@INPUT@'],
    capture: true,
  )
  playground_files += [files('reference/viewer.html', rapidoc / 'dist/rapidoc-min.js'), rapidoc_notices]
else
  playground_files += files('reference/plain.html')
endif

playground_table = custom_target(
  input: ['embed.sh', playground_files],
  output: 'assets.c',
  command: [find_program('sh'), '@INPUT@'],
  capture: true,
)
playground_dep = declare_dependency(
  link_with: static_library('playground', 'playground.c', playground_table, dependencies: headers_dep),
)
