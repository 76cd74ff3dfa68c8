import { isCount } from '../../../core/json.js';
import { randomFor } from '../../../core/random.js';
import type { Rules } from '../../../core/rules.js';
import { OptionError } from '../../../core/options.js';
import { MAX_BRANCHES } from './board.js';
import { generate, type Puzzle } from './generate.js';
import { difficultyOf, LEVEL_COUNT } from './levels.js';
import { readBoard, refusePuzzle, settlePuzzleText, spellBoard } from './puzzle-text.js';
import { BirdRun } from './run.js';
import { solve } from './solver.js';

export type { Move } from './board.js';
export type { State } from './run.js';

const GAME = 'bird-sort';

/** Level 1 without a seed: three moves show an empty branch, a match and a flock. */
const LESSON = 'aaab/bbba/';

export const rules: Rules<Puzzle, BirdRun> = {
  game: GAME,
  version: 1,
  levels: LEVEL_COUNT,
  defaultLevel: 40,
  best: 'lowest',
  undoable: true,
  limits: { moves: 20_000, ticks: 0 },

  settleOptions(options) {
    if (options.setup) throw new OptionError('setup', `${GAME} takes no setup.`);
    return options.puzzle ? { ...options, puzzle: settlePuzzleText(options.puzzle) } : options;
  },

  *createPuzzle(options) {
    const { level, seed, daily } = options;
    const text = options.puzzle ?? (level === 1 && !seed && !daily ? LESSON : undefined);
    if (!text) return yield* generate(difficultyOf(level), randomFor(GAME, options));
    const { board, letters } = readBoard(settlePuzzleText(text));
    const solution = yield* solve(board);
    if (!solution) {
      refusePuzzle(
        'cannot be solved: no moves gather every species. Each slash at the end adds an empty branch.',
      );
    }
    return { board, letters, solution };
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
