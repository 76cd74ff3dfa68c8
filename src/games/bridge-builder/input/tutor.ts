import { sameLine, type Beam, type Point } from '../rules/beams.js';
import type { Move } from '../rules/moves.js';
import { planFor } from '../rules/plan.js';
import type { BridgeRun } from '../rules/run.js';

/** Leads the player to a design: as a lesson in the first levels, and beam by beam or all at once on demand. */
export class Tutor {
  mode: 'off' | 'lesson' | 'step' | 'whole' = 'off';
  /** What is left to do, ending with the test. */
  plan: Move[] = [];
  private design: readonly Beam[] = [];

  get next(): Move | undefined {
    return this.plan[0];
  }

  /** The part of the plan that is drawn. */
  get shown(): Move[] {
    return this.mode === 'whole' ? this.plan : this.plan.slice(0, 1);
  }

  /** The ends of the beams on show, which pull like joints. */
  get points(): Point[] {
    return this.shown.flatMap((move) => (typeof move === 'object' && 'add' in move ? [move.to] : []));
  }

  teach(design: readonly Beam[]): void {
    this.mode = 'lesson';
    this.design = design;
  }

  /** Takes up the design that a hint's plan leads to. */
  adopt(run: BridgeRun, plan: readonly Move[]): void {
    let design = run.beams;
    for (const move of plan) {
      if (typeof move === 'string' || 'at' in move) continue;
      design =
        'add' in move
          ? [...design, { material: move.add, from: move.from, to: move.to }]
          : design.filter((beam) => !sameLine(beam, move));
    }
    this.design = design;
    this.mode = this.mode === 'step' ? 'whole' : 'step';
    this.follow(run);
  }

  dismiss(): void {
    this.mode = 'off';
    this.plan = [];
  }

  follow(run: BridgeRun): void {
    if (this.mode === 'off') return;
    const plan = planFor(run.crossing, run.beams, this.design);
    const hasStrayed = typeof plan[0] === 'object' && 'remove' in plan[0];
    // A lesson lets a player with ideas of their own get on with them.
    this.plan = run.trial || (hasStrayed && this.mode === 'lesson') ? [] : plan;
  }
}
