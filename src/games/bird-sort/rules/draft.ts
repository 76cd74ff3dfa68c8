import type { Problem } from '../../../core/problems.js';
import { LETTERS, type Board } from './board.js';

/** An author's branches, trunk end first. Each bird has the name that they gave its species: a letter, a word or an emoji. */
export type Draft = readonly (readonly string[])[];

export const EXAMPLE = 'such as abba/baab//';

export function mistake(code: string, cause: string, branch?: number): Problem {
  const at = branch === undefined ? null : { branch };
  return { code, severity: 'error', message: `This Bird Sort puzzle ${cause}`, at };
}

/** In order of appearance. */
export function countSpecies(draft: Draft): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of draft.flat()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/** The letters a to l keep their species; other names take the free ones as they appear. A name that is a letter is kept. */
export function toBoard(draft: Draft): { board: Board; letters: string[] } {
  const used = [...countSpecies(draft).keys()];
  const others = used.filter((name) => ![...LETTERS].includes(name));
  const names = [...LETTERS].map((own) => (used.includes(own) ? own : (others.shift() ?? own)));
  return {
    board: draft.map((branch) => branch.map((name) => LETTERS[names.indexOf(name)]).join('')),
    letters: names.map((name, index) => (/^\p{L}$/u.test(name) ? name : LETTERS[index]!)),
  };
}

/** A board's branches in the puzzle's own letters. */
export function spellBoard(board: Board, letters: readonly string[]): string[] {
  return board.map((branch) => [...branch].map((own) => letters[LETTERS.indexOf(own)]).join(''));
}

/** Letters and slashes alone. */
export function writeDraft(draft: Draft): string {
  const { board, letters } = toBoard(draft);
  return spellBoard(board, letters).join('/');
}
