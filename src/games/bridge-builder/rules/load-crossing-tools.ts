import type * as CrossingTools from './crossing-tools.js';

let loaded: typeof CrossingTools | undefined;

export async function loadCrossingTools(): Promise<void> {
  loaded ??= await import('./crossing-tools.js');
}

export function crossingTools(): typeof CrossingTools {
  if (!loaded) throw new Error('rules.prepare() must finish first.');
  return loaded;
}
