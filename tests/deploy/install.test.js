// What is committed builds, installs and serves away from this checkout.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

import { post, send } from '../support/client.js';
import { EASY_LEVEL } from '../support/puzzles.js';
import { ROOT, runProgram, scratch, startServer } from '../support/server.js';

const skip = !existsSync(`${ROOT}.git`) && 'this is not a git checkout';
const clone = `git clone -q 'file://${ROOT}'`;

for (const [origin, fetch] of [
  ['a clone', `${clone} source`],
  [
    'a meson dist archive',
    `${clone} clone && meson setup clone/build clone -Dtests=disabled &&
     meson dist -C clone/build --no-tests --formats gztar && mkdir source &&
     tar -xf clone/build/meson-dist/*.tar.gz -C source --strip-components 1 && rm -rf clone`,
  ],
]) {
  test(`${origin} builds, installs and serves`, { skip }, async (t) => {
    const cwd = scratch(t);
    const env = { ...process.env, PKG_CONFIG_PATH: `${cwd}/usr/lib/pkgconfig` };
    const sh = (command) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
    sh(fetch);
    // Unoptimised, to be quick: the other tests run an optimised build, with assertions.
    sh(
      `meson setup build source --prefix "$PWD/usr" --libdir lib -Dtests=disabled -Doptimization=0 -Dwerror=true`,
    );
    sh('meson install -C build && rm -rf build source');

    const server = await startServer([], { program: `${cwd}/usr/bin/puzzled`, ready: false });
    assert.equal((await post(server, '/sameworld', EASY_LEVEL)).json.length, 3);
    assert.match((await send(server, 'GET', '/')).text, /<title>/);
    await server.stop();

    // tests/library runs the example; without optimisation its tables would take long to build.
    sh(`cc -Wall -Werror '${ROOT}tests/library/example.c' $(pkg-config --cflags --libs puzzled)`);
    assert.doesNotMatch(sh('nm -D --defined-only usr/lib/libpuzzled.so'), / T (?!pz_)/);

    const manual = readFileSync(`${cwd}/usr/share/man/man1/puzzled.1`, 'utf8').replaceAll('\\', '');
    for (const flag of (await runProgram(['--help'])).stdout.match(/--[a-z-]+/g))
      assert.ok(manual.includes(flag), `the manual page lacks ${flag}`);
  });
}
