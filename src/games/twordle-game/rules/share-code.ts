import { hashText, Random } from '../../../core/random.js';
import { fold } from '../../../core/typed-text.js';
import { WORD_LENGTH } from './words/packing.js';

export type Pair = readonly [string, string];

export const CODE_PREFIX = 'tw1-';
// No vowels, so that a code never spells a word.
const SYMBOLS = '23456789bcdfghjkmnpqrstvwx';
const BASE = SYMBOLS.length;
const CHECK_LENGTH = 3;
const SMALL_A = 97;

/** Hides a pair from a glance at a page or a link. It is a disguise, not encryption. */
export function writeCode(pair: Pair): string {
  const letters = pair.join('');
  const hash = new Random(`${hashText(letters)}`);
  const check = Array.from({ length: CHECK_LENGTH }, () => SYMBOLS[hash.below(BASE)]).join('');
  const shifts = new Random(check);
  const body = [...letters].map(
    (letter) => SYMBOLS[(letter.charCodeAt(0) - SMALL_A + shifts.below(BASE)) % BASE],
  );
  return CODE_PREFIX + check + body.join('');
}

/** Null if the code is damaged. */
export function readCode(text: string): Pair | null {
  const symbols = text.slice(CODE_PREFIX.length).replace(/[\s-]/g, '');
  const shifts = new Random(symbols.slice(0, CHECK_LENGTH));
  const letters = [...symbols.slice(CHECK_LENGTH)]
    .map((symbol) =>
      String.fromCharCode(SMALL_A + ((SYMBOLS.indexOf(symbol) + BASE - shifts.below(BASE)) % BASE)),
    )
    .join('');
  const pair = [letters.slice(0, WORD_LENGTH), letters.slice(WORD_LENGTH)] as const;
  return letters.length === 2 * WORD_LENGTH && writeCode(pair) === CODE_PREFIX + symbols ? pair : null;
}

/** Small letters without accents, which is all that the keyboard can type. */
export function plainLetters(text: string): string {
  return fold(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
}
