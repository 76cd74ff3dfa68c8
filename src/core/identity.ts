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

/** What tells a puzzle from the others of its pack. `write` spells the parts that a person typed. */
function partsOf({ level, seed, daily, puzzle }: PuzzleId, write: (typed: string) => string): string[] {
  if (puzzle) return ['puzzle', write(puzzle)];
  if (daily) return ['daily', daily];
  return ['level', `${level}`, ...(seed ? [write(seed)] : [])];
}

/** The same text for the same puzzle. Stored keys are made from it, so it never changes. */
export function puzzleKey(id: PuzzleId): string {
  return [...(id.pack ? ['pack', id.pack] : []), ...partsOf(id, String)].join(':');
}

/**
 * Names the score board of one puzzle at one difficulty, from canonical options. Databases hold it, so it never changes.
 * The text up to the second slash is the same for all the boards of one pack and difficulty.
 */
export function boardKey(game: string, options: Options): string {
  const { pack, difficulty = '-' } = options;
  // JSON escapes the characters that a database cannot hold.
  return [pack ? `${game}:${pack}` : game, difficulty, ...partsOf(options, JSON.stringify)].join('/');
}

export function samePuzzle(one: PuzzleId, other: PuzzleId): boolean {
  return puzzleKey(one) === puzzleKey(other);
}

export function isNumberedLevel({ seed, daily, puzzle }: PuzzleId): boolean {
  return !seed && !daily && !puzzle;
}
