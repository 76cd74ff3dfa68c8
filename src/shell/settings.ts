import type { Embed } from '../api/session.js';
import type { Game } from '../stage/view.js';
import type { Settings } from '../stage/view-host.js';
import { REDUCED_MOTION } from './presence.js';
import { readPreferences } from './storage/preferences.js';
import type { Shelf } from './storage/shelf.js';

export interface AllSettings extends Settings {
  readonly music: boolean;
  readonly effects: boolean;
  readonly vibration: boolean;
}

/** The player's stored switches over the defaults. */
export function readSettings(shelf: Shelf, { element, entry }: Embed, game: Game): AllSettings {
  const stored = readPreferences(shelf);
  const wantsLessMotion = element.ownerDocument.defaultView?.matchMedia(REDUCED_MOTION).matches;
  const switches = Object.entries(game.switches ?? {}).map(([name, on]) => [
    name,
    stored[`${entry.tag}.${name}`] ?? on,
  ]);
  return {
    music: stored.music ?? true,
    effects: stored.effects ?? true,
    vibration: stored.vibration ?? true,
    colourAids: stored.colourAids ?? false,
    motion: stored.motion ?? !wantsLessMotion,
    switches: Object.fromEntries(switches) as Settings['switches'],
  };
}
