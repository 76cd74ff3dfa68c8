// What a pack's record says of where the reader is: their place, where they left off, and the trails from embeds.
import { isNumberedLevel, samePuzzle } from '../core/identity.js';
import type { Options } from '../core/options.js';
import type { PackRecord, StoredTrail } from './pack-record.js';
import { levelStars } from './results.js';

const MAX_TRAILS = 100;

/** The first release kept only `level`, which a replayed level set back. The wins still tell how far they came. */
export function placeOf(record: PackRecord): number {
  const won = levelStars(record);
  let place = record.place ?? record.level;
  while (won.has(place)) place++;
  return place;
}

/** What an embed opens when it names nothing. A daily is its day's alone. */
export function whereLeftOff({ detour, level }: PackRecord, today: string): Options {
  return detour && (detour.daily ?? today) === today ? detour : { level };
}

/** The reader is at this puzzle in an embed that names nothing. */
export function leavingOffAt(record: PackRecord, options: Options): PackRecord {
  if (!isNumberedLevel(options) || options.setup) return { ...record, detour: options };
  if (record.level === options.level && !record.detour) return record;
  return { ...record, place: placeOf(record), level: options.level, detour: undefined };
}

/** A win, in whatever embed. It comes just before its result. */
export function afterWinning(record: PackRecord, options: Options): PackRecord {
  const { level: won } = options;
  const detour = record.detour && samePuzzle(record.detour, options) ? undefined : record.detour;
  if (!isNumberedLevel(options)) return { ...record, detour };
  const before = placeOf(record);
  const place = won === before ? placeOf({ ...record, place: won + 1 }) : before;
  return { ...record, detour, place, level: won === record.level ? Math.max(place, won + 1) : record.level };
}

export function trailOf({ trails }: PackRecord, key: string): StoredTrail | undefined {
  return trails?.find(([other]) => other === key)?.[1];
}

export function withTrail(record: PackRecord, key: string, trail: StoredTrail): PackRecord {
  const others = record.trails?.filter(([other]) => other !== key) ?? [];
  return { ...record, trails: [...others, [key, trail] as const].slice(-MAX_TRAILS) };
}
