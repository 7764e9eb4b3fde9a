// The library builds in each way that the manual promises, and its example proves a hard board.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';

import { PROGRAM, ROOT, scratch } from '../support/server.js';

const BUILD = dirname(PROGRAM);
const PROVEN = '70 moves, the fewest\n3 cells\n';
const sh = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
const functionsIn = (symbols) => symbols.match(/(?<= T )\w+/g).sort();

const declared = readdirSync(`${ROOT}include/puzzled`)
  .map((name) => readFileSync(`${ROOT}include/puzzled/${name}`, 'utf8'))
  .flatMap((header) => [...header.matchAll(/^PZ_API [^(]*?(\w+)\(/gm)].map(([, name]) => name))
  .sort();

test('the shared library exports what the headers declare, each with a version', () => {
  const symbols = sh(`nm -D --defined-only ${BUILD}/src/library/libpuzzled.so.0`);
  assert.deepEqual(functionsIn(symbols), declared);
  assert.equal(symbols.match(/ T \w+@@PUZZLED_/g).length, declared.length);
});

test('the example gets the default tables without asking', () => {
  assert.equal(sh(`${BUILD}/tests/library/example`), PROVEN);
});

test('it builds static with musl, where xxHash is the only other library', (t) => {
  const cwd = scratch(t);
  sh(
    `mkdir only && cp "$(pkg-config --variable includedir libxxhash)/xxhash.h" only &&
     cp "$(pkg-config --variable pcfiledir libxxhash)/libxxhash.pc" only &&
     CC=musl-gcc CFLAGS="-I$PWD/only" PKG_CONFIG_LIBDIR="$PWD/only" meson setup build '${ROOT}' \
       --prefix "$PWD/usr" --libdir lib -Dservice=false -Ddefault_library=static \
       -Doptimization=1 -Dwerror=true &&
     meson install -C build &&
     musl-gcc -static '${ROOT}tests/library/example.c' \
       $(PKG_CONFIG_LIBDIR=usr/lib/pkgconfig pkg-config --static --cflags --libs puzzled)`,
    cwd,
  );
  assert.equal(sh('./a.out', cwd), PROVEN);
  assert.deepEqual(functionsIn(sh('nm usr/lib/libpuzzled.a', cwd)), declared);
});
