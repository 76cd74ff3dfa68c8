import type { LooseOptions } from '../core/options.js';
import { listPacks, type PackSummary } from '../core/packs.js';
import type { Rules } from '../core/rules.js';
import { loadClassic, loadRules } from './load-rules.js';

type InPack = Pick<LooseOptions, 'pack'>;

/** Plain data. All but `game` and `packs` is of the pack that was asked about. */
export interface Description extends Pick<Rules, 'game' | 'best' | 'endless' | 'limits' | 'difficulties'> {
  /** Whether daily wins earn points on an all-time table. */
  readonly hasDailyPoints: boolean;
  /** `classic` first. */
  readonly packs: PackSummary[];
}

/** What a server needs to know about a game to rank its scores and bound its replays. Loads only the pack named. */
export async function describeGame(tag: string, options?: InPack): Promise<Description> {
  const { game, best, endless = false, limits, difficulties, dailyPoints } = await loadRules(tag, options);
  const packs = listPacks(await loadClassic(tag));
  return { game, best, endless, limits, difficulties, hasDailyPoints: dailyPoints !== undefined, packs };
}

/** What a daily win with this score adds to an all-time table; 0 where there is no such table. */
export async function dailyPoints(tag: string, score: number, options?: InPack): Promise<number> {
  return (await loadRules(tag, options)).dailyPoints?.(score) ?? 0;
}
