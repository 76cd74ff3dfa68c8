import { PACKED_BANDS } from './packed-answers.js';
import { unpackWords } from './packing.js';

const CLASSIC_BAND_COUNT = 4;

/**
 * The classic answers in bands, commonest first. Every level, seed and date depends on this exact order, so a new word
 * goes among the guesses or in a further band.
 */
export const BANDS: readonly (readonly string[])[] = PACKED_BANDS.slice(0, CLASSIC_BAND_COUNT).map(
  unpackWords,
);
export const ANSWERS: readonly string[] = BANDS.flat();

let accepted = new Set(ANSWERS);

/** Whether `isWord` knows every word yet. Until then it knows only the answers. */
export function guessesLoaded(): boolean {
  return accepted.size > ANSWERS.length;
}

export async function loadGuesses(): Promise<void> {
  if (guessesLoaded()) return;
  const { PACKED_GUESSES } = await import('./packed-guesses.js');
  if (!guessesLoaded()) accepted = new Set([...ANSWERS, ...unpackWords(PACKED_GUESSES)]);
}

export function isWord(word: string): boolean {
  return accepted.has(word);
}
