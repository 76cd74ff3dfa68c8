import type { Key } from './view.js';

type Direction = readonly [right: number, down: number];

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function arrowOf({ key }: Pick<Key, 'key'>): Direction | undefined {
  return ARROWS[key];
}

/** Goes by where the key is, since some keyboards need Shift for their digits. */
export function digitOf({ code }: Pick<Key, 'code'>): number | undefined {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}
