import { identityOf, isNumberedLevel, samePuzzle } from '../core/identity.js';
import type { Options } from '../core/options.js';
import { trailKey } from './keys.js';
import type { PackSaves } from './pack-saves.js';
import { placeOf, trailOf, withTrail } from './place.js';

const placeIn = ({ rules, record }: PackSaves) => identityOf({ pack: rules.pack, level: placeOf(record) });

/** What comes after a win: the next level or, after a puzzle that has none, the reader's place. */
export function puzzleAfter(options: Options, saves: PackSaves): Options {
  const hasNext = isNumberedLevel(options) || options.seed;
  return hasNext ? { ...identityOf(options), level: options.level + 1 } : placeIn(saves);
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

  /** The reader has gone on, and has not come back since. */
  get hasBeenLeft(): boolean {
    return this.stored !== undefined && !this.stored.isBack;
  }

  /** The other puzzle that the trail leads to. A daily is its day's alone. */
  get end(): Options | undefined {
    const end = this.stored?.to;
    const isCurrent = end && (!end.daily || end.daily === this.saves.context.today());
    return isCurrent && !samePuzzle(end, this.start) ? end : undefined;
  }

  moveTo(to: Options): void {
    const isBack = samePuzzle(to, this.start) || (to.daily && this.start.daily);
    if (isBack && !this.sharedKey) this.goBack();
    else this.saves.updateRecord((record) => withTrail(record, this.key, { to }));
  }

  /** The trail stays, so that the menu still leads along it. */
  goBack(): void {
    this.saves.updateRecord((record) => {
      const trail = trailOf(record, this.key);
      return trail ? withTrail(record, this.key, { ...trail, isBack: true }) : record;
    });
  }

  won(options: Options, saves: PackSaves): void {
    const end = this.stored?.to;
    if (!end || !samePuzzle(end, options) || samePuzzle(end, this.start)) return;
    // Only the page's own seed makes a series. A puzzle that was dealt at random has no next level.
    const isOneOff = options.seed && options.seed !== this.start.seed;
    this.moveTo(isOneOff ? placeIn(saves) : puzzleAfter(options, saves));
  }

  private get stored() {
    return trailOf(this.saves.record, this.key);
  }
}
