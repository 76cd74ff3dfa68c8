import { isRecord } from '../core/json.js';
import type { Entry, JsonStore } from './json-store.js';

/** The switches that the reader has set, for every game on the site. A game's own are named `<tag>.<switch>`. */
export const PREFERENCES: Entry<Readonly<Record<string, unknown>>> = {
  name: 'settings',
  read(stored = {}) {
    if (!isRecord(stored)) throw new TypeError('The settings are damaged.');
    return stored;
  },
};

export function readPreference(store: JsonStore, name: string): boolean | undefined {
  const on = store.read(PREFERENCES)[name];
  return typeof on === 'boolean' ? on : undefined;
}

export function writePreference(store: JsonStore, name: string, on: boolean): void {
  store.update(PREFERENCES, (switches) => ({ ...switches, [name]: on }));
}
