import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { fieldsOf, isBuilt, readCases } from './cases.mjs';

const GAMES_BY_FILE = {
  'authors-puzzles.json': ['bird-sort', 'bridge-builder', 'caterpillar-game', 'twordle-game'],
  'generated-bridges.json': ['bridge-builder'],
  'drives.json': ['eggy-car'],
};

/** The cases that need only the rules, and so run in every engine. */
export const PUZZLE_FILES = Object.keys(GAMES_BY_FILE).filter((file) => GAMES_BY_FILE[file].some(isBuilt));

/** `observe` runs `observePuzzle` in some engine. A failure names every case that has changed, and no other. */
export async function assertPuzzlesUnchanged(file, observe) {
  const cases = Object.entries(readCases(file)).filter(([, { game }]) => isBuilt(game));
  assert.ok(cases.length > 0);
  const [now, released] = [{}, {}];
  for (const [name, { seen, ...given }] of cases) {
    const found = await observe({ ...given, fields: fieldsOf(given.game) }).catch(String);
    if (!isDeepStrictEqual(found, seen)) [now[name], released[name]] = [found, seen];
  }
  const changed = Object.keys(now);
  const summary = `${changed.length} of ${cases.length} cases have changed: ${changed.join('; ')}`;
  assert.deepEqual(now, released, summary);
}
