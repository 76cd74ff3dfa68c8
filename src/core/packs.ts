import { CLASSIC } from './identity.js';
import { readPack } from './read-options.js';
import type { PackEntry, Rules } from './rules.js';

export type PackSummary = Omit<PackEntry, 'load'>;

/** `classic` first. Loads none of them. */
export function listPacks(classic: Rules): PackSummary[] {
  const packs = [{ ...classic, name: CLASSIC }, ...(classic.packs ?? [])];
  return packs.map(({ name, levels, best }) => ({ name, levels, best }));
}

export function packNames(classic: Rules): string[] {
  return listPacks(classic).map(({ name }) => name);
}

/** The rules of the pack that someone named, fetched on first use. Rejects with an `OptionError` for an unknown one. */
export async function loadPack(classic: Rules, named: unknown): Promise<Rules> {
  const name = readPack(named, packNames(classic));
  return classic.packs?.find((pack) => pack.name === name)?.load() ?? classic;
}
