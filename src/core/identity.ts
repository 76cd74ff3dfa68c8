import type { Options } from './options.js';

/** The pack of the first release, which options leave unnamed. */
export const CLASSIC = 'classic';

/** What makes a puzzle that puzzle. The difficulty and the setup are only ways of playing it. */
export type PuzzleId = Pick<Options, 'pack' | 'level' | 'seed' | 'daily' | 'puzzle'>;

export function identityOf({ pack, level, seed, daily, puzzle }: PuzzleId): PuzzleId {
  return {
    ...(pack && { pack }),
    level,
    ...(seed && { seed }),
    ...(daily && { daily }),
    ...(puzzle && { puzzle }),
  };
}

/** The same text for the same puzzle. Stored keys are made from it, so it never changes. */
export function puzzleKey({ pack, level, seed, daily, puzzle }: PuzzleId): string {
  const prefix = pack ? `pack:${pack}:` : '';
  if (puzzle) return `${prefix}puzzle:${puzzle}`;
  if (daily) return `${prefix}daily:${daily}`;
  return seed ? `${prefix}level:${level}:${seed}` : `${prefix}level:${level}`;
}

export function samePuzzle(one: PuzzleId, other: PuzzleId): boolean {
  return puzzleKey(one) === puzzleKey(other);
}

export function isNumberedLevel({ seed, daily, puzzle }: PuzzleId): boolean {
  return !seed && !daily && !puzzle;
}
