import type { Work } from '../core/game-progress.js';
import type { Recording } from '../core/recording.js';
import { digest } from './keys.js';

/**
 * A game that came from outside: the work in a friend's link, or a finished recording. It is shown beside the
 * reader's own, and counts for nothing until they have changed it.
 */
export class SharedGame {
  /** Where the reader's changes to it are saved while they have a game of their own in the way. */
  readonly key: string;
  private readonly signature: string;

  constructor(
    readonly recording: Recording,
    readonly ownKey: string,
    private readonly work?: Work,
  ) {
    this.signature = this.sign(recording);
    this.key = digest(ownKey + this.signature);
  }

  isSameAs(recording: Recording): boolean {
    return this.sign(recording) === this.signature;
  }

  private sign(recording: Recording): string {
    return this.work?.pack(recording) ?? JSON.stringify(recording.moves);
  }
}
