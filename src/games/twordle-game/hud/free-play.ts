import type { Options } from '../../../core/options.js';
import { LEVELS_PER_BAND } from '../rules/pairs.js';
import { freePlayBand } from '../statistics.js';
import type { Dialogs } from '../host.js';

export function isFreePlay({ seed }: Options): boolean {
  return /^free-\d{9}$/.test(seed ?? '');
}

/** A random pair from the band of words that suits the player's recent results. */
export function playFreely(host: Dialogs): void {
  const level = freePlayBand(host.data) * LEVELS_PER_BAND + 1;
  host.play({ level, seed: `free-${Math.floor(1e8 + Math.random() * 9e8)}` });
}
