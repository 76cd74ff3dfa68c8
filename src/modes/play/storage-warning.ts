import type { Embed } from '../../api/session.js';

/** Answers a store that refuses a write: first by making room, then by telling the reader and the page, once. */
export class StorageWarning {
  private madeRoom = false;
  private state?: 'telling' | 'told';

  /** `tellReader` resolves to false if saving works again by then. */
  constructor(
    private readonly embed: Pick<Embed, 'report'>,
    private readonly makeRoom: () => void,
    private readonly tellReader: () => Promise<boolean>,
  ) {}

  async writeFailed(): Promise<void> {
    if (this.state) return;
    this.state = 'telling';
    if (!this.madeRoom) this.makeRoom();
    this.madeRoom = true;
    this.state = (await this.tellReader()) ? 'told' : undefined;
    if (this.state)
      this.embed.report(
        'storage-failed',
        'Storage is blocked or full: progress lasts for this visit.',
        false,
      );
  }
}
