export const TURN = Math.PI * 2;

export const clamp = (value: number, low = 0, high = 1): number => Math.min(high, Math.max(low, value));

/** Closes the gap to `goal` by the same share in each moment, whatever the frame rate. */
export const approach = (value: number, goal: number, perS: number, deltaS: number): number =>
  goal + (value - goal) * Math.exp(-perS * deltaS);

/** From 0 to 1, a little too far, and back. */
export function overshoot(progress: number): number {
  const left = 1 - clamp(progress);
  return 1 - left * left * (2.9 * left - 1.9);
}

const SPRING_STEP_S = 1 / 120;

export class Spring {
  value = 0;
  speed = 0;

  constructor(
    private readonly stiffness: number,
    private readonly damping: number,
  ) {}

  pull(goal: number, deltaS: number): number {
    for (let leftS = deltaS; leftS > 0; leftS -= SPRING_STEP_S) {
      const stepS = Math.min(leftS, SPRING_STEP_S);
      this.speed += ((goal - this.value) * this.stiffness - this.speed * this.damping) * stepS;
      this.value += this.speed * stepS;
    }
    return this.value;
  }
}
