// Where the cases are that scripts/compatibility/record.ts took from the first release.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { games } from '../../scripts/build/project.mjs';
import { readStored } from './stored.mjs';

export const RELEASE = '0.1.0';

export const casesPath = (file) => fileURLToPath(new URL(`${RELEASE}/${file}`, import.meta.url));

export const readCases = (file) => JSON.parse(readFileSync(casesPath(file), 'utf8'));

/** The fields that a game's `state` was released with. */
export const fieldsOf = (tag) => readStored(tag).fields;

/** False for a game that the GAMES variable leaves out. */
export const isBuilt = (game) => games.some(({ tag }) => tag === game);
