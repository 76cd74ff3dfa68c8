import type { GameProgress } from '../core/game-progress.js';
import { identityOf } from '../core/identity.js';
import type { Options } from '../core/options.js';
import type { Rules } from '../core/rules.js';
import type { Entry, JsonStore } from './json-store.js';
import { gameKey } from './keys.js';
import type { PackRecord } from './pack-record.js';
import { placeOf } from './place.js';
import * as saved from './saved-game.js';

const MAX_UNDER_WAY = 20;
const MAX_ENDING_CHARACTERS = 100_000;
const MAX_WORKS = 1000;
/** The latest works keep their undo history, unless it is this long. */
const MAX_HISTORIES = 10;
const MAX_HISTORY_STEPS = 1000;

/** One pack's games in hand, one to a puzzle, within bounds. */
export class SavedGames {
  constructor(
    private readonly store: JsonStore,
    private readonly folder: string,
    private readonly record: Entry<PackRecord>,
    private readonly rules: Rules,
    private readonly game: GameProgress,
  ) {}

  entry(key: string): Entry<saved.SavedGame | undefined> {
    return saved.savedGame(this.folder, key);
  }

  read(key: string): saved.SavedGame | undefined {
    return this.store.read(this.entry(key));
  }

  /** The puzzle's one key, whatever the difficulty or the equipment. */
  keyOf(options: Options): string {
    const setup = this.game.setupIsEquipment ? undefined : options.setup;
    return gameKey({ ...identityOf(options), difficulty: this.rules.difficulties?.[0], setup });
  }

  /** Where to look, in order. The first release had a key for each difficulty and each vehicle. */
  keysOf(options: Options): string[] {
    const difficulties = this.rules.difficulties?.map((difficulty) => gameKey({ ...options, difficulty }));
    return [...new Set([gameKey(options), this.keyOf(options), ...(difficulties ?? [])])];
  }

  /** The key under which this puzzle's game is, or would be. */
  find(options: Options): string {
    const used = this.keysOf(options).filter((key) => this.read(key));
    return (
      used.find((key) => saved.endingIn(this.read(key), this.game.work)) ?? used[0] ?? this.keyOf(options)
    );
  }

  hasGameUnderWay(key: string): boolean {
    return saved.gameUnderWayIn(this.read(key), this.game.work) !== undefined;
  }

  /** Undefined forgets the game under way. Gives the entry as it should now be. */
  keep(key: string, attempt: saved.SavedAttempt | undefined): saved.SavedGame | undefined {
    const { work } = this.game;
    const game =
      work && attempt && attempt.moves.length > MAX_HISTORY_STEPS ? saved.packed(attempt, work) : attempt;
    const expected = this.store.update(this.entry(key), (old) => saved.withGameUnderWay(old, game, work), {
      kind: 'under way',
      // A slow or failing store can let two games of one puzzle grow apart. The longer one is kept.
      yieldsTo: (found) => saved.stepsIn(saved.gameUnderWayIn(found, work)) > saved.stepsIn(game),
    });
    this.list(key);
    return expected;
  }

  finish(key: string, attempt: saved.SavedAttempt): void {
    const { rules, game } = this;
    if (game.work) return void this.keep(key, attempt);
    const staysFinished = !rules.endless && (attempt.options.daily || game.keepsEndings);
    this.store.update(this.entry(key), (old) =>
      staysFinished ? saved.withEnding(old, attempt, rules) : saved.withGameUnderWay(old, undefined),
    );
    this.list(key);
  }

  /** Makes room in a full store, at the cost only of undoing old work. */
  packAllBut(spared: string | undefined): void {
    if (!this.game.work) return;
    const record = this.store.read(this.record);
    const keys = [...record.inHand, ...(record.works ?? []), ...this.levelKeys(placeOf(record))];
    for (const key of new Set(keys)) if (key !== spared) this.pack(key);
  }

  private levelKeys(count: number): string[] {
    const { pack } = this.rules;
    return Array.from({ length: Math.min(count, MAX_WORKS) }, (_, at) => this.keyOf({ pack, level: at + 1 }));
  }

  private pack(key: string): void {
    this.store.update(this.entry(key), (old) => saved.packed(old, this.game.work!), { kind: 'pack' });
  }

  /** Lists an entry as the latest of its kind, and lets the oldest go. */
  private list(key: string): void {
    const { work } = this.game;
    const game = this.read(key);
    const kind = !game ? undefined : work ? 'works' : this.hasGameUnderWay(key) ? 'inHand' : 'endings';
    const before = this.store.read(this.record);
    const isListed = kind ? keysIn(before, kind).at(-1) === key : !allKeysIn(before).includes(key);
    if (isListed) return;
    const characters = kind === 'endings' ? JSON.stringify(game).length : 0;
    this.store.update(this.record, (record) => listing(record, key, kind, characters));

    const after = listing(before, key, kind, characters);
    const kept = new Set([key, ...allKeysIn(after), ...(work ? this.levelKeys(this.rules.levels) : [])]);
    for (const old of allKeysIn(before).filter((other) => !kept.has(other))) {
      // A finished board outlasts the practice that was under way on it.
      if (before.inHand.includes(old)) this.keep(old, undefined);
      else this.store.update(this.entry(old), () => undefined);
    }
    const aged = after.works?.at(-MAX_HISTORIES - 1);
    if (aged) this.pack(aged);
  }
}

type Kind = 'inHand' | 'endings' | 'works';

function keysIn(record: PackRecord, kind: Kind): readonly string[] {
  return (kind === 'endings' ? record.endings?.map(([key]) => key) : record[kind]) ?? [];
}

function allKeysIn(record: PackRecord): string[] {
  return (['inHand', 'endings', 'works'] as const).flatMap((kind) => keysIn(record, kind));
}

function listing(record: PackRecord, key: string, kind: Kind | undefined, characters: number): PackRecord {
  const inHand = record.inHand.filter((other) => other !== key);
  const works = record.works?.filter((other) => other !== key);
  const endings = record.endings?.filter(([other]) => other !== key);
  const unlisted = { ...record, inHand, works, endings };
  if (kind === 'inHand') return { ...unlisted, inHand: [...inHand, key].slice(-MAX_UNDER_WAY) };
  if (kind === 'works') return { ...unlisted, works: [...(works ?? []), key].slice(-MAX_WORKS) };
  if (!kind) return unlisted;
  let room = MAX_ENDING_CHARACTERS - characters;
  const fitting = [...(endings ?? [])].reverse().filter(([, length]) => (room -= length) >= 0);
  return { ...unlisted, endings: [...fitting.reverse(), [key, characters]] };
}
