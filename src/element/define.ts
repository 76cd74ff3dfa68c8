import type { GameEntry } from '../games/registry.js';
import { ArcadeElement } from './arcade-element.js';
import type { Parts } from '../api/session.js';

/** The package's version, filled in by the build. */
declare const BUILD_VERSION: string;

/** Defines the tags that are not defined yet, and warns once if another version got there first. */
export function defineGames(entries: readonly GameEntry[], partsFor: (tag: string) => Parts): void {
  let otherVersion: string | undefined;
  for (const entry of entries) {
    const existing = customElements.get(entry.tag) as { version?: string } | undefined;
    if (!existing) {
      const parts = partsFor(entry.tag);
      customElements.define(
        entry.tag,
        class extends ArcadeElement {
          static version = BUILD_VERSION;
          constructor() {
            super(entry, parts);
          }
        },
      );
    } else if (existing.version !== BUILD_VERSION) otherVersion = `${existing.version}`;
  }
  if (otherVersion)
    console.warn(`arcade-elements ${BUILD_VERSION} is ignored: ${otherVersion} is already here.`);
}
