// A failure here means that a change would alter a released puzzle or spoil its recordings. Mend the change.
import { test } from 'node:test';
import * as rules from '../../dist/rules.js';
import { observePuzzle } from '../compatibility/observe.mjs';
import { assertPuzzlesUnchanged, PUZZLE_FILES } from '../compatibility/puzzles.mjs';

// test/full/engines.test.mjs has the browsers.
for (const file of PUZZLE_FILES) {
  test(`the puzzles and recordings of ${file} are as they were`, () =>
    assertPuzzlesUnchanged(file, (one) => observePuzzle(rules, one)));
}
