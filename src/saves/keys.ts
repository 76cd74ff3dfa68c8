// The names of stored things. They are released: what a reader has stored is found only by these.
import { identityOf, puzzleKey, type PuzzleId } from '../core/identity.js';
import type { Options } from '../core/options.js';
import { hashText } from '../core/random.js';

export const digest = (text: string) => hashText(text).toString(36) + hashText(`${text}#`).toString(36);

/** A pack has a folder of its own, where a build that knows no packs does not take its levels for classic ones. */
export function folderOf(game: string, storageName: string, pack?: string): string {
  return `${game}${pack ? `/${pack}` : ''}:${encodeURIComponent(storageName)}`;
}

/** The puzzle and its difficulty, with an author's text cut down to its hash. */
export function shortened({ puzzle, difficulty, ...options }: Options): Options {
  return { ...identityOf({ ...options, puzzle: puzzle && digest(puzzle) }), difficulty };
}

export function resultKey(options: Options): string {
  return `${options.difficulty ?? ''}:${puzzleKey(shortened(options))}`;
}

export function gameKey(options: Options): string {
  return digest(resultKey(options) + JSON.stringify(Object.entries(options.setup ?? {}).sort()));
}

/** `detail` tells apart links to one puzzle that carry different work. */
export function trailKey(named: PuzzleId, detail = ''): string {
  return digest(`${puzzleKey(named)}\n${detail}`);
}
