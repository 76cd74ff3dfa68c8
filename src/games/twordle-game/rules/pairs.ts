import { dayNumber } from '../../../core/calendar.js';
import type { Options } from '../../../core/options.js';
import { acceptDraft } from '../../../core/problems.js';
import { Random, randomFor } from '../../../core/random.js';
import { checkDraft } from './check.js';
import { parseDraft } from './parse.js';
import type { Pair } from './share-code.js';
import { ANSWERS, BANDS } from './words/lists.js';

export const GAME = 'twordle-game';
export const LEVELS_PER_BAND = 30;
export const LEVEL_COUNT = LEVELS_PER_BAND * BANDS.length;
/** With a seed or a date, this level draws on all the answers. */
export const DEFAULT_LEVEL = 60;

/** How rare a level's words are, from 0. Levels past the last stay in the rarest band. */
export function bandOf(level: number): number {
  return Math.min(Math.floor((level - 1) / LEVELS_PER_BAND), BANDS.length - 1);
}

/** An author's words. Throws `OptionError` with the cause. */
export function readPair(text: string): Pair {
  return acceptDraft(parseDraft(text), checkDraft) as Pair;
}

export function choosePair(options: Options): Pair {
  const { puzzle, daily, seed, level } = options;
  if (puzzle) return readPair(puzzle);
  if (daily) return dailyPair(dayNumber(daily)!);
  if (!seed) return levelPair(level);
  const words = level === DEFAULT_LEVEL ? ANSWERS : BANDS[bandOf(level)]!;
  const random = randomFor(GAME, options);
  const first = random.below(words.length);
  return [words[first]!, words[(first + 1 + random.below(words.length - 1)) % words.length]!];
}

/** Deals from a shuffled band, so that no word comes twice until the band has run out. */
function levelPair(level: number): Pair {
  const band = bandOf(level);
  const words = BANDS[band]!;
  const pairsPerDeck = Math.floor(words.length / 2);
  const turn = level - 1 - band * LEVELS_PER_BAND;
  const deck = new Random(`${GAME}/deck/${band}/${Math.floor(turn / pairsPerDeck)}`).shuffled(words);
  const top = (turn % pairsPerDeck) * 2;
  return [deck[top]!, deck[top + 1]!];
}

/**
 * Each board turns its own wheel of half the answers, one word a day, so a word returns only after some 1,000 days.
 * The wheels differ in length, so it returns with a new partner.
 */
function dailyPair(day: number): Pair {
  const deck = new Random(`${GAME}/daily`).shuffled(ANSWERS);
  const split = Math.floor(deck.length / 2) + 1;
  const turn = (wheel: string[]) => wheel[((day % wheel.length) + wheel.length) % wheel.length]!;
  return [turn(deck.slice(0, split)), turn(deck.slice(split))];
}
