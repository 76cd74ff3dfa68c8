import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { loadShare } from '../rules/materials.js';
import type { Trial, TrialCue } from '../rules/trial.js';

const AFTERMATH_TICKS = 7 * TICKS_PER_SECOND;

/** The trial on show. The rules stop the clock at the outcome, so the wreck goes on falling in a copy. */
export class Playback {
  trial: Trial | null = null;
  /** How far the picture is behind the latest tick. */
  lagS = 0;
  private source: Trial | null = null;
  private ticksLeft = 0;
  private clock = 0;

  get moving(): boolean {
    return this.trial !== null && (!this.trial.outcome || this.ticksLeft > 0);
  }

  /** The load on the most loaded beam that is still whole, from 0 to 1. */
  get strain(): number {
    let most = 0;
    for (let bar = 0; bar < (this.trial?.beams.length ?? 0); bar++) most = Math.max(most, this.loadOf(bar));
    return most;
  }

  loadOf(bar: number): number {
    const { broken, members, forceN } = this.trial!.structure;
    return broken[bar] ? 0 : Math.abs(loadShare(members[bar]!.material, forceN[bar]!));
  }

  follow(trial: Trial | null, live: boolean): void {
    if (trial === this.source && trial !== this.trial) return;
    this.source = trial;
    this.trial = trial?.outcome ? trial.copy() : trial;
    this.ticksLeft = live ? AFTERMATH_TICKS : 0;
    this.clock = 0;
  }

  animate(gameS: number, blend: number, onCue: (cue: TrialCue) => void): void {
    if (this.trial?.outcome) {
      this.clock += gameS * TICKS_PER_SECOND;
      for (; this.clock >= 1 && this.ticksLeft > 0; this.clock--, this.ticksLeft--)
        this.trial.tick().forEach(onCue);
      blend = this.ticksLeft > 0 ? this.clock : 1;
    }
    this.lagS = (1 - blend) / TICKS_PER_SECOND;
  }
}
