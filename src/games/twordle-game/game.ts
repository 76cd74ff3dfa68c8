import { readOptions } from '../../core/read-options.js';
import type { Game } from '../../stage/view.js';
import { messages, type Key } from './messages/en.js';
import { rules } from './rules/index.js';
import { choosePair, LEVEL_COUNT } from './rules/pairs.js';
import type { TwordleRun } from './rules/run.js';
import { attemptAt, isSpent, readStatistics, type Statistics } from './progress.js';
import { isFreePlay } from './hud/free-play.js';
import { styles } from './hud/styles.js';
import { TwordleView } from './view.js';

export const game: Game<TwordleRun, Key, Statistics> = {
  rules,
  levelCount: LEVEL_COUNT,
  messages,
  styles,
  dark: true,
  hasAllTime: true,
  readData: readStatistics,
  // A pair that is under way keeps its difficulty, or its saved game would not be found again.
  personalise(options, data) {
    const begun = attemptAt(data, choosePair(readOptions(rules, options)));
    return { ...options, difficulty: begun?.difficulty ?? data.difficulty ?? options.difficulty };
  },
  isPractice: (run, data) => isSpent(data, run.answers),
  namePuzzle: (options, t) => (isFreePlay(options) ? t('free') : undefined),
  createView: (host) => new TwordleView(host),
  loadSounds: () => import('./sounds.js'),
  loadMessages: (language) => import(`./messages/${language}.ts`),
};
