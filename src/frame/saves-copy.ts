import { fold } from '../core/typed-text.js';
import { INDEX_KEY, isGameKey, type ParentStore } from './parent-store.js';
import { KEY_PREFIX } from './protocol.js';

/** The parent's side of a frame from release 0.1, which cannot ask for a save and so is given a copy of them all. */
export class SavesCopy {
  /** The keys whose stored value the frame knows. */
  private readonly known = new Set<string>();
  private readonly indexed = new Set<string>();
  private readonly changedElsewhere: (key: string, value: string | null) => void;

  constructor(
    private readonly store: ParentStore,
    passOn: (key: string, value: string | null) => void,
    signal: AbortSignal,
  ) {
    this.changedElsewhere = (key, value) => {
      this.known.add(key);
      passOn(key, value);
    };
    store.watch(this.changedElsewhere, signal);
  }

  async readAll(game: string | null, storageName: string): Promise<Record<string, string>> {
    this.known.clear();
    const keys = (this.store.keys ?? (await this.findKeys(game, storageName))).filter(isGameKey);
    const entries = await Promise.all(keys.map(async (key) => [key, await this.store.read(key)]));
    for (const key of keys) this.known.add(key);
    return Object.fromEntries(entries.filter(([, value]) => typeof value === 'string'));
  }

  async write(key: string, value: string | null): Promise<void> {
    if (this.store.keys) return this.store.write(key, value, this.changedElsewhere);
    // Every write waits alike, so that they keep their order.
    const stored = await this.store.read(key);
    if (stored !== null && !this.known.has(key)) {
      await this.index(key, true);
      throw new Error(`${key} holds a save that the frame was not given. It is kept for the next visit.`);
    }
    this.known.add(key);
    await Promise.all([this.store.write(key, value, this.changedElsewhere), this.index(key, value !== null)]);
  }

  /** The index lacks whatever an element or a newer frame stored, so that release's usual keys are tried too. */
  private async findKeys(game: string | null, storageName: string): Promise<unknown[]> {
    const folder = `${KEY_PREFIX}${game}:${encodeURIComponent(fold(storageName).replace(/\p{Cs}/gu, ''))}`;
    const [index, progress] = await Promise.all(
      [INDEX_KEY, `${folder}:progress`].map((key) => this.store.read(key)),
    );
    const games = listIn(progress, (stored) => stored.data?.inHand).map((hash) => `${folder}:game:${hash}`);
    const usual = [`${KEY_PREFIX}settings`, `${folder}:progress`, `${folder}:data`];
    return [...new Set([...listIn(index), ...usual, ...games])];
  }

  private async index(key: string, isStored: boolean): Promise<void> {
    if (isStored && this.indexed.has(key)) return;
    this.indexed.delete(key);
    await this.store.update(INDEX_KEY, (text) => {
      const others = listIn(text).filter((other) => other !== key);
      return JSON.stringify(isStored ? [...others, key] : others);
    });
    if (isStored) this.indexed.add(key);
  }
}

/** Empty where the text is missing or damaged. */
function listIn(
  text: string | null | undefined,
  pick = (stored: { data?: { inHand?: unknown } }): unknown => stored,
): unknown[] {
  try {
    const list = pick(JSON.parse(text ?? '[]'));
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}
