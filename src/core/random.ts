import type { Options } from './options.js';

/** Seeded random numbers in 32-bit integer arithmetic. Every puzzle depends on this exact sequence. */
export class Random {
  private counter: number;
  private readonly salt: number;

  constructor(key: string) {
    this.counter = hashText(key);
    this.salt = hashText(`${key}#`);
  }

  /** A whole number from 0 to 2³² − 1. */
  uint32(): number {
    this.counter = (this.counter + 0x9e3779b9) | 0;
    return scramble(scramble(this.counter) ^ this.salt);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return this.uint32() / 0x100000000;
  }

  /** A whole number from 0 to `count` − 1. */
  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  between(low: number, high: number): number {
    return low + this.fraction() * (high - low);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let index = result.length - 1; index > 0; index--) {
      const other = this.below(index + 1);
      [result[index], result[other]] = [result[other]!, result[index]!];
    }
    return result;
  }
}

/** The sequence that belongs to one pack's level and seed, or to its day. */
export function randomFor(game: string, { pack, level, seed, daily }: Options): Random {
  const owner = pack ? `${game}:${pack}` : game;
  return new Random(daily ? `${owner}/daily/${daily}` : `${owner}/${level}/${seed ?? ''}`);
}

/** Spreads the bits of a 32-bit integer; neighbouring inputs give unrelated outputs. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return scramble(hash);
}
