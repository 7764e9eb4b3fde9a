playground_files = files(
  '../../api/openapi.yaml',
  'assets/advice/advisor.js',
  'assets/advice/grade.js',
  'assets/advice/messages.js',
  'assets/cells.js',
  'assets/icon.svg',
  'assets/main.js',
  'assets/puzzle.js',
  'assets/reference.js',
  'assets/sameworld/board.js',
  'assets/sameworld/level.js',
  'assets/sameworld/paint.js',
  'assets/sameworld/pen.js',
  'assets/sameworld/picture.js',
  'assets/sameworld/puzzle.js',
  'assets/sameworld/remedy.js',
  'assets/sameworld/rules.js',
  'assets/sameworld/settings.js',
  'assets/sameworld/strokes.js',
  'assets/scene.svg',
  'assets/service/api.js',
  'assets/service/client.js',
  'assets/service/link.js',
  'assets/service/reader.js',
  'assets/sliding/board.js',
  'assets/sliding/edit.js',
  'assets/sliding/goals.js',
  'assets/sliding/painter.js',
  'assets/sliding/picture.js',
  'assets/sliding/puzzle.js',
  'assets/sliding/rules.js',
  'assets/sliding/settings.js',
  'assets/state/answers.js',
  'assets/state/game.js',
  'assets/state/history.js',
  'assets/state/versions.js',
  'assets/styles/board.css',
  'assets/styles/controls.css',
  'assets/styles/page.css',
  'assets/styles/reference.css',
  'assets/styles/sameworld.css',
  'assets/styles/sliding.css',
  'assets/styles/stage.css',
  'assets/styles/theme.css',
  'assets/tabs.js',
  'assets/text.js',
  'assets/view/brushes.js',
  'assets/view/copy.js',
  'assets/view/dom.js',
  'assets/view/grid.js',
  'assets/view/inspector.js',
  'assets/view/player.js',
  'assets/view/pointer.js',
  'assets/view/report.js',
  'assets/view/shortcuts.js',
  'assets/view/stage.js',
  'assets/view/viewport.js',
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
