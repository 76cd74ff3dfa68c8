import { CLASSIC } from './identity.js';
import { readPack } from './read-options.js';
import type { Rules } from './rules.js';

/** `classic` first. */
export function packNames(classic: Rules): string[] {
  return [CLASSIC, ...(classic.packs ?? []).map(({ name }) => name)];
}

/** The rules of the pack that someone named, fetched on first use. Rejects with an `OptionError` for an unknown one. */
export async function loadPack(classic: Rules, named: unknown): Promise<Rules> {
  const name = readPack(named, packNames(classic));
  return classic.packs?.find((pack) => pack.name === name)?.load() ?? classic;
}
