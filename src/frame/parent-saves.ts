import type { SaveStore } from '../api/host.js';
import { KEY_PREFIX } from './protocol.js';

/** A store that cannot list its keys is given a list of them, under this one. */
const INDEX_KEY = `${KEY_PREFIX}frame-keys`;

type Listener = (key: string, value: string | null) => void;

/** Every frame on this page whose saves are kept here, so that none writes over what another has stored. */
const keepers = new Set<ParentSaves>();

/** A frame's saves in its parent's store, under the keys that the element itself would use. */
export class ParentSaves {
  /** `onChange` hears what other frames and other tabs store, until the signal aborts. */
  constructor(
    private readonly store: SaveStore,
    private readonly onChange: Listener,
    signal: AbortSignal,
  ) {
    keepers.add(this);
    signal.addEventListener('abort', () => keepers.delete(this));
    const fromAnotherTab = ({ storageArea, key, newValue }: StorageEvent) => {
      if (storageArea === store && isGameKey(key)) onChange(key, newValue);
    };
    addEventListener('storage', fromAnotherTab, { signal });
  }

  readAll(): Record<string, string> {
    const entries = this.keys().map((key) => [key, this.store.getItem(key)]);
    return Object.fromEntries(entries.filter(([, value]) => typeof value === 'string'));
  }

  /** A frame can write nothing but a game's own keys. */
  write(key: unknown, value: unknown): void {
    if (!isGameKey(key) || (value !== null && typeof value !== 'string')) return;
    if (value === null) this.store.removeItem(key);
    else this.store.setItem(key, value);
    if (!isListable(this.store)) {
      const others = this.keys().filter((other) => other !== key);
      this.store.setItem(INDEX_KEY, JSON.stringify(value === null ? others : [...others, key]));
    }
    for (const other of keepers) if (other !== this && other.store === this.store) other.onChange(key, value);
  }

  private keys(): string[] {
    const { store } = this;
    const keys: unknown[] = isListable(store)
      ? Array.from({ length: store.length }, (_, index) => store.key(index))
      : JSON.parse(store.getItem(INDEX_KEY) ?? '[]');
    return keys.filter(isGameKey);
  }
}

function isGameKey(key: unknown): key is string {
  return typeof key === 'string' && key.startsWith(KEY_PREFIX) && key !== INDEX_KEY;
}

function isListable(store: SaveStore): store is Storage {
  return 'key' in store && 'length' in store;
}
