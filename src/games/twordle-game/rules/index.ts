import type { Rules } from '../../../core/rules.js';
import { found } from '../../../core/search.js';
import { OptionError } from '../../../core/options.js';
import { choosePair, DEFAULT_LEVEL, GAME, LEVEL_COUNT, readPair } from './pairs.js';
import { MAX_GUESSES, TwordleRun } from './run.js';
import { plainLetters, writeCode, type Pair } from './share-code.js';
import { loadGuesses } from './words/lists.js';

export type { Move, State } from './run.js';

const MAX_MOVE_LENGTH = 100;

export const rules: Rules<Pair, TwordleRun> = {
  game: GAME,
  version: 1,
  levels: LEVEL_COUNT,
  defaultLevel: DEFAULT_LEVEL,
  best: 'lowest',
  undoable: false,
  // One over, so that a guess after the last is refused by the run, which says why.
  limits: { moves: MAX_GUESSES + 1, ticks: 0 },
  difficulties: ['normal', 'easy', 'hard'],
  dailyPoints: (guesses) => MAX_GUESSES + 1 - guesses,
  prepare: loadGuesses,

  async loadNotation() {
    const [{ notation }] = await Promise.all([import('./notation.js'), loadGuesses()]);
    return notation;
  },

  settleOptions(options) {
    if (options.setup) throw new OptionError('setup', `${GAME} takes no setup.`);
    return options.puzzle ? { ...options, puzzle: writeCode(readPair(options.puzzle)) } : options;
  },

  createPuzzle: (options) => found(choosePair(options)),
  writePuzzle: writeCode,

  readMove(value) {
    if (typeof value !== 'string' || value.length > MAX_MOVE_LENGTH) return null;
    const word = plainLetters(value);
    return /^[a-z]{5}$/.test(word) ? word : null;
  },

  start: (pair, options) => new TwordleRun(pair, options.difficulty ?? 'normal'),
};
