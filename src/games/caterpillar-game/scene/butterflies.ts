import type { Color } from 'three';
import { clamp, overshoot } from '../../../stage/motion.js';
import type { Batches } from './batches.js';
import { INK, WHITE } from './looks.js';

const LIFE_S = 3.2;
const FLYING_Z = 1.6;

interface Butterfly {
  x: number;
  y: number;
  heading: number;
  ageS: number;
  readonly size: number;
  readonly colour: Color;
  readonly phase: number;
}

export class Butterflies {
  private readonly flying: Butterfly[] = [];

  /** One big one sets off along `heading`, and small ones scatter around it. */
  release(x: number, y: number, heading: number, colours: readonly Color[], count: number): void {
    for (let index = 0; index < count; index++) {
      this.flying.push({
        x,
        y: y - 0.6,
        heading: heading + index * 2.4,
        ageS: index * -0.05,
        size: index ? 0.24 + Math.random() * 0.14 : 0.62,
        colour: colours[index % colours.length]!,
        phase: Math.random() * 9,
      });
    }
  }

  clear(): void {
    this.flying.length = 0;
  }

  draw({ wing, bead, dot }: Batches, deltaS: number): void {
    while (this.flying[0] && this.flying[0].ageS > LIFE_S) this.flying.shift();
    for (const one of this.flying) {
      const ageS = (one.ageS += deltaS);
      one.heading += (Math.sin(ageS * 4 + one.phase) * 1.6 + Math.cos(one.heading) * 0.6) * deltaS;
      const [cos, sin] = [Math.cos(one.heading), Math.sin(one.heading)];
      const travel = (1.2 + ageS) * (1.6 - one.size * 1.5) * deltaS;
      const x = (one.x += cos * travel);
      const y = (one.y += sin * travel);
      const size = one.size * overshoot(ageS * 3) * clamp((LIFE_S - ageS) * 2);
      const z = FLYING_Z + one.size;
      const spread = size * (0.3 + 0.7 * Math.abs(Math.sin(ageS * (13 - one.size * 9) + one.phase)));
      for (let side = -1; side < 2; side += 2) {
        wing.add(x, y, z, one.colour, size, one.heading, side * spread, 1);
        const out = side * spread * 0.68;
        dot.add(
          x + cos * size * 0.36 - sin * out,
          y + sin * size * 0.36 + cos * out,
          z + 0.1,
          WHITE,
          spread * 0.17,
        );
      }
      bead.add(x, y, z + 0.05, INK, size * 0.5, one.heading, size * 0.12);
      bead.add(x + cos * size * 0.5, y + sin * size * 0.5, z + 0.05, INK, size * 0.16);
    }
  }
}
