import { PEDALS } from '../rules/index.js';
import type { Pedal } from '../rules/rig.js';
import { EggyRun, type Puzzle } from '../rules/run.js';

export interface Press {
  readonly tick: number;
  readonly move: Pedal;
}

/** After a restore the ghost is far behind in time. It catches up this fast, so that no frame is held up. */
const TICKS_PER_CATCH_UP = 30;

/** Each press as the ticks since the last one, in base 36, and then A, B or C for its pedal. */
export function packPresses(presses: readonly Press[]): string {
  return presses
    .map(
      ({ tick, move }, index) =>
        (tick - (presses[index - 1]?.tick ?? 0)).toString(36) + 'ABC'[PEDALS.indexOf(move)],
    )
    .join('');
}

export function unpackPresses(text: string): Press[] {
  let tick = 0;
  return Array.from(text.matchAll(/([\da-z]{1,5})([ABC])/g), ([, wait, pedal]) => ({
    tick: (tick += parseInt(wait!, 36)),
    move: PEDALS['ABC'.indexOf(pedal!)]!,
  }));
}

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
