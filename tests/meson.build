support_dep = declare_dependency(
  link_with: static_library('support', 'support/main.c', dependencies: [check_dep, core_dep]),
  include_directories: 'support',
  dependencies: [check_dep, core_dep],
)

# One program a row: its name, then its sources and the layers it tests.
unit_tests = {}
subdir('core')
subdir('sliding')
subdir('sameworld')
subdir('pool')
subdir('wire')
subdir('service')
subdir('http')
subdir('cli')
subdir('fuzz')

foreach name, parts : unit_tests
  program = executable(
    'test-' + name,
    parts['sources'],
    dependencies: [support_dep, parts['dependencies']],
    link_args: parts.get('link_args', []),
  )
  test(name, program, timeout: 300)
endforeach
