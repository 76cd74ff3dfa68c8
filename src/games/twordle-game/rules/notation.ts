import type { Notation } from '../../../core/notation.js';
import type { Problem } from '../../../core/problems.js';
import { found } from '../../../core/search.js';
import { checkDraft } from './check.js';
import { parseDraft, type Draft } from './parse.js';
import { writeCode, type Pair } from './share-code.js';
import { isWord } from './words/lists.js';

/** A name is a fair answer, but a slip of the finger is one that nobody will think of. */
function doubtSpelling(word: string, index: number): Problem[] {
  if (!/^[a-z]{5}$/.test(word) || isWord(word)) return [];
  const message = `${word.toUpperCase()} is not in the dictionary. It can be played, but check its spelling.`;
  return [{ code: 'not-in-dictionary', severity: 'warning', message, at: { word: index } }];
}

/** Needs the whole dictionary to have loaded. */
export const notation: Notation<Draft> = {
  parse: parseDraft,
  check: (words) => [...checkDraft(words), ...words.flatMap(doubtSpelling)],
  // An author's words are always accepted as guesses.
  solve: () => found([]),
  write: (words) => writeCode(words as Pair),
};
