project(
  'puzzled',
  'c',
  version: '0.1.0',
  meson_version: '>= 1.0',
  default_options: ['c_std=c17', 'buildtype=release', 'warning_level=2'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DPUZZLED_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments('-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla'),
  language: 'c',
)

threads_dep = dependency('threads')
math_dep = cc.find_library('m')
public_dep = declare_dependency(include_directories: 'include')

# Each layer is a library that sees only the headers of the layers it names, so a dependency that
# points the wrong way does not compile.
subdir('src/core')
subdir('src/sliding')
subdir('src/sameworld')
subdir('src/playground')

check_dep = dependency('check', required: get_option('tests'))
if check_dep.found()
  subdir('tests')
endif
