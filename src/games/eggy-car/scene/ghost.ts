import type { Press } from '../presses.js';
import { EggyRun, type Puzzle } from '../rules/run.js';

/** After a restore the ghost is far behind in time. It catches up this fast, so that no frame is held up. */
const TICKS_PER_CATCH_UP = 30;

/** An earlier run, driven again beside the player’s. The two leave together, however long each waited. */
export class Ghost {
  readonly run: EggyRun;
  private next = 0;

  constructor(
    puzzle: Puzzle,
    private readonly presses: readonly Press[],
    private readonly lastTick = Infinity,
  ) {
    this.run = new EggyRun(puzzle);
  }

  get finished(): boolean {
    return !this.run.ticking || this.run.log.ticks >= this.lastTick;
  }

  /** Drives on to `drivenTicks` after its first press. False while it has yet to get there. */
  keepUp(drivenTicks: number): boolean {
    const { run, presses } = this;
    const wanted = (presses[0]?.tick ?? 0) + drivenTicks;
    for (let count = 0; run.log.ticks < wanted && !this.finished; count++) {
      if (count === TICKS_PER_CATCH_UP) return false;
      while ((presses[this.next]?.tick ?? Infinity) <= run.log.ticks) run.move(presses[this.next++]!.move);
      run.tick();
    }
    return true;
  }
}
