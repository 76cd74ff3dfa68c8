import { isNumberedLevel } from '../../../core/identity.js';
import { isCount } from '../../../core/json.js';
import { OptionError } from '../../../core/options.js';
import { acceptDraft, refusalFor } from '../../../core/problems.js';
import { randomFor } from '../../../core/random.js';
import type { Rules } from '../../../core/rules.js';
import { MAX_BRANCHES } from './board.js';
import { checkDraft } from './check.js';
import { spellBoard, writeDraft } from './draft.js';
import { generate, type Puzzle } from './generate.js';
import { difficultyOf, LEVEL_COUNT } from './levels.js';
import { parseDraft } from './parse.js';
import { BirdRun } from './run.js';
import { solveDraft } from './solve-draft.js';

export type { Move } from './board.js';
export type { State } from './run.js';

const GAME = 'bird-sort';

/** Level 1 without a seed: three moves show an empty branch, a match and a flock. */
const LESSON = 'aaab/bbba/';

const read = (text: string) => acceptDraft(parseDraft(text), checkDraft);

export const rules: Rules<Puzzle, BirdRun> = {
  game: GAME,
  version: 1,
  levels: LEVEL_COUNT,
  defaultLevel: 40,
  best: 'lowest',
  undoable: true,
  limits: { moves: 20_000, ticks: 0 },
  loadNotation: async () => (await import('./notation.js')).notation,

  settleOptions(options) {
    if (options.setup) throw new OptionError('setup', `${GAME} takes no setup.`);
    return options.puzzle ? { ...options, puzzle: writeDraft(read(options.puzzle)) } : options;
  },

  *createPuzzle(options) {
    const { level, puzzle } = options;
    const text = puzzle ?? (level === 1 && isNumberedLevel(options) ? LESSON : undefined);
    if (!text) return yield* generate(difficultyOf(level), randomFor(GAME, options));
    const result = yield* solveDraft(read(text));
    if ('code' in result) throw refusalFor(result);
    return result;
  },

  writePuzzle: ({ board, letters }) => spellBoard(board, letters).join('/'),

  readMove(value) {
    if (!Array.isArray(value) || value.length !== 2) return null;
    const [from, to] = value as unknown[];
    if (!isCount(from) || !isCount(to) || Math.max(from, to) >= MAX_BRANCHES) return null;
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    return [from + 0, to + 0];
  },

  start: (puzzle) => new BirdRun(puzzle),
};
