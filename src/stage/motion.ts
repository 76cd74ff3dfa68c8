// What scenes move things with. A `share` is how far through a movement is, from 0 to 1.

export const TURN = Math.PI * 2;
/** Small steps keep a spring stable in a slow frame. */
const SPRING_STEP_S = 1 / 120;

export function clamp(value: number, low = 0, high = 1): number {
  return Math.max(low, Math.min(high, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The share of a movement of a set length: 0 before it, and 1 after it. */
export function progress(nowS: number, startS: number, lengthS: number): number {
  return clamp((nowS - startS) / lengthS);
}

/** Closes the gap to `goal` by the same share in each moment, whatever the frame rate. */
export function approach(value: number, goal: number, perS: number, deltaS: number): number {
  return goal + (value - goal) * Math.exp(-perS * deltaS);
}

/** The same turn, the shorter way round. */
export function shortestTurn(radians: number): number {
  return Math.atan2(Math.sin(radians), Math.cos(radians));
}

/** From 0 to 1, slow at both ends. */
export function smooth(share: number): number {
  return share * share * (3 - 2 * share);
}

/** From 0 up to 1, and down again. */
export function arch(share: number): number {
  return Math.sin(share * Math.PI);
}

/** From 0 to 1, a little too far, and back. It holds still outside the movement. */
export function overshoot(share: number, strength = 1.9): number {
  const left = 1 - clamp(share);
  return 1 - left * left * (left + strength * (left - 1));
}

/** A value that swings about its goal. Add to `speed` to knock it. */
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
