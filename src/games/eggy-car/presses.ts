import { PEDALS } from './rules/index.js';
import type { Pedal } from './rules/rig.js';

export interface Press {
  readonly tick: number;
  readonly move: Pedal;
}

/** Each press as the ticks since the last one, in base 36, and then A, B or C for its pedal. */
export function packPresses(presses: readonly Press[]): string {
  return presses
    .map(
      ({ tick, move }, index) =>
        (tick - (presses[index - 1]?.tick ?? 0)).toString(36) + 'ABC'[PEDALS.indexOf(move)],
    )
    .join('');
}

export function unpackPresses(text: string): Press[] {
  let tick = 0;
  return Array.from(text.matchAll(/([\da-z]{1,5})([ABC])/g), ([, wait, pedal]) => ({
    tick: (tick += parseInt(wait!, 36)),
    move: PEDALS['ABC'.indexOf(pedal!)]!,
  }));
}
