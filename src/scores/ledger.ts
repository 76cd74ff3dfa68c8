import { isRecord, sameJson } from '../core/json.js';
import type { Recording } from '../core/recording.js';
import type { Entry, JsonStore } from '../saves/json-store.js';

/** What is kept for each board, by kind. */
interface Kinds {
  /** The best game that the player has not asked to send. */
  offered: Recording;
  /** The game that they have asked to send, until the server answers. */
  waiting: Recording;
  /** Their entry on the server. */
  sent: { readonly id: number; readonly score: number };
}

type Table<Kind extends keyof Kinds> = Readonly<Record<string, Kinds[Kind]>>;

/** How many boards of each kind are kept. The oldest go first, and never one that is waiting. */
const MOST = { offered: 6, waiting: Infinity, sent: 500 };

function readTable(stored: unknown = {}) {
  const isScored = (value: unknown) => isRecord(value) && Number.isFinite(value.score);
  if (!isRecord(stored) || !Object.values(stored).every(isScored))
    throw new TypeError('The scores are damaged.');
  return stored;
}

function readPlayer(stored: unknown = { id: '', name: '' }) {
  if (isRecord(stored) && typeof stored.id === 'string' && typeof stored.name === 'string') {
    return { ...stored, id: stored.id, name: stored.name };
  }
  throw new TypeError('The player is damaged.');
}

/** `crypto.randomUUID` is missing from pages on plain http. */
function randomUuid(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place, index: number) =>
    (place === 'x' ? digits[index]! % 16 : 8 + (digits[index]! % 4)).toString(16),
  );
}

/** What the device remembers about one server. Each server knows the player by a different id. */
export class Ledger {
  constructor(
    private readonly store: JsonStore,
    private readonly server: string,
  ) {}

  get player(): { readonly id: string; readonly name: string } {
    return this.store.read(this.entry('player', readPlayer));
  }

  /** Whether what has been put here would outlive the page. */
  get isLasting(): boolean {
    return !this.store.isFailing;
  }

  refresh(): Promise<unknown> | undefined {
    const tables = Object.keys(MOST).map((kind) => this.entry(kind, readTable));
    return this.store.refresh(this.entry('player', readPlayer), ...tables);
  }

  /** The player has no id until they first choose a name. */
  signAs(name: string): void {
    const newId = randomUuid();
    this.store.update(this.entry('player', readPlayer), (player) => ({
      ...player,
      id: player.id || newId,
      name,
    }));
  }

  all<Kind extends keyof Kinds>(kind: Kind): Table<Kind> {
    return this.store.read(this.entry(kind, readTable)) as Table<Kind>;
  }

  /** The game that the player could ask to send to a board. */
  offer(board: string): Recording | undefined {
    const offered = this.all('offered')[board];
    return sameJson(offered, this.all('waiting')[board]) ? undefined : offered;
  }

  /** Undefined forgets the board. */
  put<Kind extends keyof Kinds>(kind: Kind, board: string, value: Kinds[Kind] | undefined): void {
    this.store.update(this.entry(kind, readTable), (table) => {
      const others = Object.entries(table).filter(([other]) => other !== board);
      return Object.fromEntries(value ? [...others, [board, value]].slice(-MOST[kind]) : others);
    });
  }

  /** The offer goes only once the waiting score is stored, so that a full store loses neither. */
  async moveToWaiting(board: string, recording: Recording): Promise<void> {
    this.put('waiting', board, recording);
    await this.refresh();
    const isStillBoth = this.all('offered')[board] && !this.offer(board);
    if (this.isLasting && isStillBoth) this.put('offered', board, undefined);
  }

  private entry<Value>(part: string, read: Entry<Value>['read']): Entry<Value> {
    return { name: `scores:${encodeURIComponent(this.server)}:${part}`, read };
  }
}
