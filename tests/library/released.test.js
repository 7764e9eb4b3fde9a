// What was written against a release keeps working. Each release is built from the history, once.
import assert from 'node:assert/strict';
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { before, describe, test } from 'node:test';

import { metric, post } from '../support/client.js';
import { checkSolved, randomBoard, seeded } from '../support/puzzles.js';
import { FRUGAL, PROGRAM, ROOT, scratch, startServer } from '../support/server.js';

const RELEASES = [
  {
    commit: '90bc1e4',
    example: 'tests/deploy/library_user.c',
    prints: 'UURDRD\n3\n',
    // What its `puzzled tables .` does, with patterns of six tiles in place of seven and eight.
    tableWriter: `#include "pair_files.h"
      int main(void) {
        return !pair_files_write((pair_files){{4, 4, 0}, 12, "."}, 1, NULL, NULL, &(pz_fault){0});
      }`,
  },
];

const LIBRARY = `${dirname(PROGRAM)}/src/library`;
const sh = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
const exported = (directory) =>
  sh(`nm -D --defined-only ${directory}/libpuzzled.so.0`).match(/(?<= T )\w+/g);

const RECIPES = [
  ...[
    { rows: 3, cols: 3 },
    { rows: 2, cols: 4, length: 30 },
    { rows: 3, cols: 3, length: 20, goal: '123/804/765' },
    { rows: 3, cols: 4 },
    { rows: 4, cols: 4, length: 34 },
    { rows: 5, cols: 5, length: 40 },
    { rows: 9, cols: 12, length: 60 },
  ].map((recipe) => ['/8puzzle/generate', recipe]),
  ...[
    { rows: 1, cols: 5 },
    { rows: 5, cols: 5 },
    { rows: 8, cols: 6, strokes: 3, min_length: 30 },
    { rows: 7, cols: 7, strokes: 1 },
  ].map((recipe) => ['/sameworld/generate', recipe]),
];

for (const { commit, example, prints, tableWriter } of RELEASES) {
  const absent = spawnSync('git', ['cat-file', '-e', commit], { cwd: ROOT }).status !== 0;
  const source = `${ROOT}.cache/release-${commit}`;

  describe(`release ${commit}`, { skip: absent && 'the history is not here' }, () => {
    before(() => {
      if (!existsSync(`${source}/build/build.ninja`))
        sh(
          `mkdir -p '${source}' && git archive ${commit} | tar -x -C '${source}' && cd '${source}' &&
           meson setup build -Dtests=disabled -Doptimization=1`,
          ROOT,
        );
      sh('ninja -C build', source);
    });

    test('its example, built against it, runs on this library', (t) => {
      const cwd = scratch(t);
      sh(`cc '${source}/${example}' -I '${source}/include' -L '${source}/build' -lpuzzled`, cwd);
      assert.equal(sh(`LD_LIBRARY_PATH='${LIBRARY}' ./a.out`, cwd), prints);
    });

    test('its example builds against these headers', (t) => {
      const cwd = scratch(t);
      sh(
        `cc -Wall -Werror '${source}/${example}' -I '${ROOT}include' -L '${LIBRARY}' -lpuzzled`,
        cwd,
      );
      assert.equal(sh(`LD_LIBRARY_PATH='${LIBRARY}' ./a.out`, cwd), prints);
    });

    test('this library has all its functions', () => {
      const now = exported(LIBRARY);
      for (const name of exported(`${source}/build`)) assert.ok(now.includes(name), name);
    });

    test('its table files open, and prove the lengths that it proves', async (t) => {
      const cwd = scratch(t);
      writeFileSync(`${cwd}/writer.c`, tableWriter);
      sh(
        `from='${source}' && cc writer.c -I "$from/include" -I "$from/src/sliding" -I "$from/src/core" \
           "$from/build/src/sliding/libsliding.a" "$from/build/src/core/libcore.a" -lm && ./a.out`,
        cwd,
      );
      const files = readdirSync(cwd).filter((name) => name.endsWith('.table'));
      assert.equal(files.length, 2);
      const [then, now] = await Promise.all([
        startServer(FRUGAL, { program: `${source}/build/puzzled` }),
        startServer([...FRUGAL, '--tables', cwd]),
      ]);
      t.after(() => Promise.all([then.stop(), now.stop()]));
      assert.equal(
        await metric(now, 'puzzled_table_bytes{kind="mapped"}'),
        files.reduce((bytes, name) => bytes + statSync(`${cwd}/${name}`).size, 0),
      );
      for (let seed = 1; seed <= 3; seed++) {
        const request = randomBoard(seeded(seed), 4);
        const [old, fresh] = await Promise.all(
          [then, now].map((to) => post(to, '/8puzzle', request)),
        );
        checkSolved(request, fresh.json);
        assert.deepEqual([fresh.json.length, fresh.json.optimal], [old.json.length, true]);
      }
    });

    test('its recipes give the same puzzles', async (t) => {
      const servers = await Promise.all(
        [`${source}/build/puzzled`, PROGRAM].map((program) => startServer(FRUGAL, { program })),
      );
      t.after(() => Promise.all(servers.map((server) => server.stop())));
      for (const [route, recipe] of RECIPES)
        for (const seed of [0, 7, 2 ** 32 - 1]) {
          const [then, now] = await Promise.all(
            servers.map((server) => post(server, route, { ...recipe, seed })),
          );
          assert.equal(then.json.status, 'generated');
          assert.deepEqual(now.json.puzzle, then.json.puzzle, JSON.stringify(recipe));
        }
    });
  });
}
