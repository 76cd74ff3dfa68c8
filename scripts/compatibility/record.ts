// Records test/compatibility/0.1.0/ by playing dist/: `npx tsx scripts/compatibility/record.ts [FILE…]`.
// The files are evidence of what a release did, so this runs on that release's build, and never replaces one.
import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { casesPath, RELEASE } from '../../test/compatibility/cases.mjs';
import { version } from '../build/project.mjs';
import { recordAuthorsPuzzles } from './authors-puzzles.js';
import { recordDrives } from './drives.js';
import { recordGeneratedBridges } from './generated-bridges.js';
import { recordLinks } from './links.js';
import { recordReader } from './reader.js';
import { recordScores } from './scores.js';

const RECORDERS: Record<string, () => Promise<object>> = {
  'authors-puzzles.json': recordAuthorsPuzzles,
  'generated-bridges.json': recordGeneratedBridges,
  'drives.json': recordDrives,
  'links.json': recordLinks,
  'reader.json': recordReader,
  'scores.json': recordScores,
};

/** A line for each case: small, and still possible to search. */
function toLines(cases: object): string {
  const lines = Object.entries(cases).map((entry) => entry.map((part) => JSON.stringify(part)).join(':'));
  return `{\n${lines.join(',\n')}\n}\n`;
}

assert.equal(version, RELEASE, 'Check out the release, and build it.');
const chosen = process.argv.slice(2);
for (const file of chosen.length > 0 ? chosen : Object.keys(RECORDERS)) {
  const record = RECORDERS[file];
  assert.ok(record, `The files are ${Object.keys(RECORDERS).join(', ')}.`);
  const isKept = existsSync(casesPath(file));
  if (!isKept) writeFileSync(casesPath(file), toLines(await record()));
  console.log(`${file} ${isKept ? 'is kept as it is' : 'is written'}.`);
}
