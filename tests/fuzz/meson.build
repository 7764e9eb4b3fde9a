# These link only with clang; scripts/fuzz builds and runs them.
fuzzers = {
  '8puzzle': 'fuzz_request.c',
  'batch': 'fuzz_batch.c',
  'sameworld': 'fuzz_request.c',
  'tables': 'fuzz_tables.c',
}
foreach name, source : fuzzers
  executable(
    'fuzz-' + name,
    source,
    c_args: '-DFUZZ_TARGET="@0@"'.format(name),
    link_args: '-fsanitize=fuzzer',
    dependencies: [service_dep, sliding_dep, xxhash_dep],
    build_by_default: false,
  )
endforeach
