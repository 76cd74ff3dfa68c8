import type { Options } from '../core/options.js';
import type { Words } from './words.js';

export function puzzleName(words: Words, { puzzle, daily, level }: Options, today: string): string {
  if (puzzle) return words.t('puzzle.own');
  if (daily) return daily === today ? words.t('puzzle.today') : words.date(daily);
  return words.t('level', { level });
}
