import { quote } from '../../../core/json.js';
import type { Problem } from '../../../core/problems.js';
import { mistake, type Draft } from './parse.js';
import { WORD_LENGTH } from './words/packing.js';

export function checkDraft(words: Draft): Problem[] {
  const problems: Problem[] = [];
  if (words.length !== 2) {
    const cause = `it needs two five-letter words, such as "bride, groom", but has ${words.length}.`;
    problems.push(mistake('word-count', cause, Math.min(words.length, 2)));
  }
  words.slice(0, 2).forEach((word, index) => {
    const stray = /[^a-z]/u.exec(word)?.[0];
    if (stray) {
      const cause = `${quote(word)} has ${quote(stray)}, but only the letters A to Z can be typed.`;
      problems.push(mistake('unknown-letter', cause, index));
    } else if (word.length !== WORD_LENGTH) {
      const cause = `${quote(word)} has ${word.length} letters, but each word must have five.`;
      problems.push(mistake('word-length', cause, index));
    }
  });
  if (words[1] && words[0] === words[1]) {
    problems.push(mistake('same-words', `both words are ${quote(words[0])}, but they must differ.`, 1));
  }
  return problems;
}
