// Builds the rules with one more entry in every catalogue. No released puzzle or recording may notice.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { before, test } from 'node:test';
import { build } from 'esbuild';
import { games } from '../../scripts/build/project.mjs';
import { observe, observePuzzle } from '../compatibility/observe.mjs';
import { assertPuzzlesUnchanged, PUZZLE_FILES } from '../compatibility/puzzles.mjs';
import { assertUnchanged, readStored } from '../compatibility/stored.mjs';

const appended = (code) => (source) => `${source}\n${code}`;
const replaced = (place, text) => (source) => source.replace(place, text);

/** Where they can, they go first and share an initial with an old entry, which is the likeliest way to do harm. */
const ADDITIONS = {
  'bird-sort/rules/board.ts': [replaced('const SPECIES = [', "$&'kiwi', ")],
  'bridge-builder/rules/materials.ts': [
    appended("MATERIAL_NAMES.unshift('rope'); MATERIALS.rope = MATERIALS.cable;"),
  ],
  'bridge-builder/rules/vehicle.ts': [
    appended("VEHICLE_NAMES.unshift('bus'); VEHICLES.bus = VEHICLES.truck;"),
  ],
  'bridge-builder/rules/crossing.ts': [appended("SETTINGS.unshift('harbour');")],
  'caterpillar-game/rules/boards.ts': [replaced(/`;/, '\n....... ..#.#.. .......$&')],
  'eggy-car/rules/landscapes.ts': [replaced(/const LANDSCAPES.* = \[/, "$&{ name: 'mars', gravity: 4 },")],
  'eggy-car/rules/vehicles.ts': [
    replaced('const UPGRADES = [', "$&'turbo', "),
    replaced(/const STOCK.* = \{/, '$& turbo: 0,'),
    appended("VEHICLE_NAMES.unshift('tank'); VEHICLES.tank = VEHICLES.van;"),
  ],
  'twordle-game/rules/words/packed-answers.ts': [appended('PACKED_BANDS.push(PACKED_BANDS[0]);')],
};

let rules;
before(async () => {
  const changed = new Map(
    Object.entries(ADDITIONS).map(([file, changes]) => {
      const path = resolve('src/games', file);
      const apply = (source, change) => {
        assert.notEqual(change(source), source, `The catalogue has moved from ${file}.`);
        return change(source);
      };
      return [path, changes.reduce(apply, readFileSync(path, 'utf8'))];
    }),
  );
  const setup = ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) =>
      changed.has(path) ? { contents: changed.get(path), loader: 'ts' } : null,
    );
  const { outputFiles } = await build({
    entryPoints: ['src/headless/index.ts'],
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [{ name: 'additions', setup }],
  });
  rules = await import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`
  );
});

for (const { tag } of games) {
  test(`${tag}: new entries in its catalogues leave released puzzles and recordings as they were`, async () => {
    const stored = readStored(tag);
    assertUnchanged(await observe(rules, stored), stored);
  });
}

for (const file of PUZZLE_FILES) {
  test(`new entries in the catalogues leave ${file} as it was`, () =>
    assertPuzzlesUnchanged(file, (one) => observePuzzle(rules, one)));
}

test('a new material is for authors who ask for it: not in their default, nor in a classic sandbox', async () => {
  const materialsOf = async (options) => (await rules.startGame('bridge-builder', options)).state.materials;
  const classic = ['road', 'wood', 'steel', 'cable'];
  const [setup, puzzle] = [{ sandbox: true }, '{"span": 8, "materials": ["road", "rope"]}'];
  assert.deepEqual(await materialsOf({ puzzle: '{"span": 8}' }), classic);
  assert.deepEqual(await materialsOf({ level: 1, setup }), classic);
  assert.deepEqual(await materialsOf({ puzzle }), ['rope', 'road']);
  assert.deepEqual(await materialsOf({ puzzle, setup }), [...classic, 'rope']);
});
