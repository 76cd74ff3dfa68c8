import { isRecord } from '../../core/json.js';
import { hashText } from '../../core/random.js';
import type { SaveStore } from '../../api/host.js';

export const STORAGE_FORMAT = 1;
const PREFIX = 'arcade-elements:';

/**
 * Versioned JSON in a store that may be missing, full, damaged or newer than we are. Whatever cannot be written is
 * kept in memory for the visit, and whatever cannot be read is never lost.
 */
export class Shelf {
  private readonly memory = new Map<string, string | null>();
  private readonly parsed = new Map<string, { text: string; value: unknown }>();

  /** `store` is called for each access, because merely reading `localStorage` can throw. */
  constructor(
    private readonly store: () => SaveStore | undefined,
    private readonly onWriteFailure: () => void = () => {},
  ) {}

  /** `check` gets undefined where nothing is stored, and throws for data that it cannot read. */
  read<Value>(name: string, check: (stored: unknown) => Value): Value {
    const text = this.text(name);
    if (text === null) return check(undefined);
    const cached = this.parsed.get(name);
    if (cached?.text === text) return cached.value as Value;
    try {
      const wrapper: unknown = JSON.parse(text);
      if (!isRecord(wrapper) || typeof wrapper.format !== 'number') throw new TypeError('not ours');
      if (wrapper.format > STORAGE_FORMAT) {
        // A later release will want it where it is.
        this.memory.set(name, null);
        return check(undefined);
      }
      const value = check(wrapper.data ?? null);
      this.parsed.set(name, { text, value });
      return value;
    } catch {
      this.setAside(name);
      return check(undefined);
    }
  }

  /** Reads just before writing, so that what another tab stored meanwhile is kept. */
  update<Value>(name: string, check: (stored: unknown) => Value, change: (value: Value) => Value): void {
    const data = change(this.read(name, check));
    this.put(name, JSON.stringify({ format: STORAGE_FORMAT, data }));
  }

  remove(name: string): void {
    this.read(name, () => null);
    this.put(name, null);
  }

  /** Moves an entry to a key of its own, where nothing overwrites it. */
  setAside(name: string): void {
    const text = this.text(name);
    if (text === null) return;
    try {
      if (!this.memory.has(name))
        this.store()?.setItem(`${PREFIX}${name}:unread:${hashText(text).toString(36)}`, text);
      this.put(name, null);
    } catch {
      this.memory.set(name, null);
    }
  }

  private text(name: string): string | null {
    const remembered = this.memory.get(name);
    if (remembered !== undefined) return remembered;
    try {
      return this.store()?.getItem(PREFIX + name) ?? null;
    } catch {
      return null;
    }
  }

  private put(name: string, text: string | null): void {
    this.parsed.delete(name);
    try {
      const store = this.memory.has(name) ? undefined : this.store();
      if (!store) this.memory.set(name, text);
      else if (text === null) store.removeItem(PREFIX + name);
      else store.setItem(PREFIX + name, text);
    } catch {
      this.memory.set(name, text);
      this.onWriteFailure();
    }
  }
}
