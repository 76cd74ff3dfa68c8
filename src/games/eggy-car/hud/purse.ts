import type { Host } from '../host.js';
import { bank, tallyOf } from '../progress.js';
import type { EggyRun } from '../rules/run.js';

/** Pays a run's coins into the profile as it goes, each of them once. */
export class Purse {
  private run?: EggyRun;
  private paid = 0;

  constructor(private readonly host: Pick<Host, 'data' | 'updateData'>) {}

  /** The profile's coins and those that are still in the car. */
  get total(): number {
    return this.host.data.coins + this.unpaid;
  }

  private get unpaid(): number {
    return Math.max(0, (this.run?.log.coins ?? 0) - this.paid);
  }

  follow(run: EggyRun): void {
    if (run === this.run) return;
    this.payIn();
    const { terrain } = run.puzzle;
    const tally = tallyOf(this.host.data, terrain);
    const fresh = run.log.ticks === 0;
    // A restored run paid its coins in when it was first driven.
    this.paid = fresh ? 0 : Math.max(run.log.coins, tally);
    this.run = run;
    if (fresh && tally > 0) this.host.updateData((profile) => bank(profile, terrain, 0, 0));
  }

  payIn(): void {
    const { run, unpaid } = this;
    if (!run || unpaid === 0) return;
    this.paid += unpaid;
    this.host.updateData((profile) => bank(profile, run.puzzle.terrain, unpaid, this.paid));
  }
}
