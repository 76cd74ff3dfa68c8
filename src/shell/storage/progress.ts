import { isCount, isRecord } from '../../core/json.js';
import { puzzleKey } from '../../core/identity.js';
import { type Options } from '../../core/options.js';
import { hashText } from '../../core/random.js';
import type { Recording } from '../../core/recording.js';
import type { Game } from '../../stage/view.js';
import type { Best } from '../../stage/view-host.js';
import type { Shelf } from './shelf.js';

const MAX_GAMES_IN_HAND = 20;
/** Results on numbered levels are all kept; this bounds those on seeds, days and authors' puzzles. */
const MAX_OTHER_BESTS = 400;

export interface BestEntry extends Best {
  /** An author's puzzle is shortened to its hash. */
  readonly options: Options;
  readonly date: string;
  /** The level is won, but the score is not on show. */
  readonly practice?: boolean;
}

interface Stored {
  /** The numbered level that the player has come to. */
  readonly level: number;
  /** Something else that they left unfinished, which comes first. */
  readonly detour?: Options;
  /** Oldest first. */
  readonly bests: Readonly<Record<string, BestEntry>>;
  /** The keys of the saved games that may be dropped to make room, oldest first. */
  readonly inHand: readonly string[];
}

function readStored(stored: unknown = { level: 1, bests: {}, inHand: [] }): Stored {
  const isBest = (best: unknown) =>
    isRecord(best) &&
    Number.isFinite(best.score) &&
    isCount(best.stars) &&
    isRecord(best.options) &&
    typeof best.date === 'string';
  const sound =
    isRecord(stored) &&
    isCount(stored.level) &&
    stored.level > 0 &&
    Array.isArray(stored.inHand) &&
    isRecord(stored.bests) &&
    Object.values(stored.bests).every(isBest);
  if (!sound) throw new TypeError('The progress is damaged.');
  return stored as unknown as Stored;
}

export function isNumberedLevel({ seed, daily, puzzle }: Options): boolean {
  return !seed && !daily && !puzzle;
}

const digest = (text: string) => hashText(text).toString(36) + hashText(`${text}#`).toString(36);
const shortened = ({ level, seed, daily, puzzle, difficulty }: Options): Options => ({
  level,
  seed,
  daily,
  difficulty,
  puzzle: puzzle && digest(puzzle),
});
const bestKey = (options: Options) => `${options.difficulty ?? ''}:${puzzleKey(shortened(options))}`;
const gameKey = (options: Options) =>
  digest(bestKey(options) + JSON.stringify(Object.entries(options.setup ?? {}).sort()));

/** One game's stored levels, best results, games in hand and data. */
export class Progress {
  private readonly folder: string;

  constructor(
    private readonly shelf: Shelf,
    private readonly game: Game,
    storageName: string,
  ) {
    this.folder = `${game.rules.game}:${encodeURIComponent(storageName)}`;
  }

  get level(): number {
    return this.stored.level;
  }

  get whereLeftOff(): Options {
    return this.stored.detour ?? { level: this.level };
  }

  /** Newest first. */
  get bests(): BestEntry[] {
    return Object.values(this.stored.bests)
      .filter((best) => !best.practice)
      .reverse();
  }

  get data(): unknown {
    return this.shelf.read(`${this.folder}:data`, (stored) => this.readData(stored));
  }

  updateData(change: (data: unknown) => unknown): void {
    this.shelf.update(`${this.folder}:data`, (stored) => this.readData(stored), change);
  }

  leaveOffAt(options: Options): void {
    const isDetour = !isNumberedLevel(options) || (options.setup && !this.game.personalise);
    this.change((stored) =>
      isDetour ? { ...stored, detour: options } : { ...stored, level: options.level, detour: undefined },
    );
  }

  best(options: Options): BestEntry | undefined {
    const best = this.stored.bests[bestKey(options)];
    return best?.practice ? undefined : best;
  }

  /** The stars of each numbered level that has been won, at any difficulty. */
  levelStars(): Map<number, number> {
    const stars = new Map<number, number>();
    for (const best of Object.values(this.stored.bests).filter(({ options }) => isNumberedLevel(options))) {
      stars.set(best.options.level, Math.max(best.stars, stars.get(best.options.level) ?? 0));
    }
    return stars;
  }

  /** True if the score beats an earlier one. */
  recordResult(options: Options, result: Best, date: string, practice?: boolean): boolean {
    const key = bestKey(options);
    const old = this.best(options);
    if (practice && old) return false;
    const sign = this.game.rules.best === 'lowest' ? -1 : 1;
    const better = !old || sign * (result.score - old.score) > 0;
    const stars = Math.max(result.stars, old?.stars ?? 0);
    const entry = better
      ? { options: shortened(options), score: result.score, stars, date, practice }
      : { ...old, stars };
    this.change((stored) => {
      const entries = Object.entries(stored.bests).filter(([other]) => other !== key);
      const others = entries.filter(([, best]) => !isNumberedLevel(best.options));
      const dropped = new Set(others.slice(0, -MAX_OTHER_BESTS));
      return {
        ...stored,
        bests: Object.fromEntries([...entries.filter((pair) => !dropped.has(pair)), [key, entry]]),
      };
    });
    return better && old !== undefined;
  }

  savedGame(options: Options): unknown {
    return this.shelf.read(this.gameName(gameKey(options)), (stored) => stored);
  }

  saveGame(recording: Recording): void {
    const key = gameKey(recording.options);
    this.shelf.update(
      this.gameName(key),
      (stored) => stored,
      () => recording,
    );
    const keptForGood = this.game.backToWork !== undefined && isNumberedLevel(recording.options);
    if (keptForGood || this.stored.inHand.at(-1) === key) return;
    this.change((stored) => {
      const inHand = [...stored.inHand.filter((other) => other !== key), key];
      for (const old of inHand.splice(0, inHand.length - MAX_GAMES_IN_HAND))
        this.shelf.remove(this.gameName(old));
      return { ...stored, inHand };
    });
  }

  forgetGame(options: Options): void {
    const key = gameKey(options);
    this.shelf.remove(this.gameName(key));
    if (!this.stored.inHand.includes(key)) return;
    this.change((stored) => ({ ...stored, inHand: stored.inHand.filter((other) => other !== key) }));
  }

  setGameAside(options: Options): void {
    this.shelf.setAside(this.gameName(gameKey(options)));
  }

  private get stored(): Stored {
    return this.shelf.read(`${this.folder}:progress`, readStored);
  }

  private readData(stored: unknown): unknown {
    return this.game.readData ? this.game.readData(stored) : stored;
  }

  private change(change: (stored: Stored) => Stored): void {
    this.shelf.update(`${this.folder}:progress`, readStored, change);
  }

  private gameName(key: string): string {
    return `${this.folder}:game:${key}`;
  }
}
