import { identityOf, isNumberedLevel, samePuzzle } from '../core/identity.js';
import type { Options } from '../core/options.js';
import { trailKey } from './keys.js';
import type { PackSaves } from './pack-saves.js';
import { placeOf, trailOf, withTrail } from './place.js';

/** What comes after a win: the next level or, after a puzzle that has none, the reader's place. */
export function puzzleAfter(options: Options, saves: PackSaves): Options {
  const { pack, level, seed } = options;
  const hasNext = isNumberedLevel(options) || seed;
  return identityOf(hasNext ? { pack, level: level + 1, seed } : { pack, level: placeOf(saves.record) });
}

/** Where the reader has gone on to from the puzzle that an embed or a link names. */
export class Trail {
  private readonly key: string;

  /** `sharedKey` is that of the work which a link carries. The reader's own work is then somewhere to go on to. */
  constructor(
    private readonly saves: PackSaves,
    readonly start: Options,
    private readonly sharedKey?: string,
  ) {
    this.key = trailKey(start, sharedKey);
  }

  get hasBeenLeft(): boolean {
    return trailOf(this.saves.record, this.key) !== undefined;
  }

  /** The other puzzle that the trail leads to. A daily is its day's alone. */
  get end(): Options | undefined {
    const end = trailOf(this.saves.record, this.key);
    const isCurrent = end && (!end.daily || end.daily === this.saves.context.today());
    return isCurrent && !samePuzzle(end, this.start) ? end : undefined;
  }

  moveTo(options: Options): void {
    const isBack = samePuzzle(options, this.start) || (options.daily && this.start.daily);
    this.set(isBack && !this.sharedKey ? undefined : options);
  }

  clear(): void {
    this.set(undefined);
  }

  won(options: Options, saves: PackSaves): void {
    if (this.end && samePuzzle(this.end, options)) this.moveTo(puzzleAfter(options, saves));
  }

  private set(to: Options | undefined): void {
    this.saves.updateRecord((record) => withTrail(record, this.key, to));
  }
}
