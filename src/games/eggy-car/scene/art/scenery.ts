import { TURN } from '../../../../stage/motion.js';
import { times } from '../../../../stage/times.js';
import { box, chance, disc, dome, line, poly, put, star, type Art, type Paint } from './shapes.js';

/** The width after which a layer of the distance repeats. The box is about 12 of these units tall. */
export const PERIOD = 64;
const FLOOR = -40;

/** How one landscape looks. */
export interface Scenery {
  /** From the top down to the horizon. */
  readonly sky: readonly [string, string, string];
  /** The sun and whatever else stays still. Its origin is up and right of the middle. */
  readonly heavens: Art;
  /** Clouds, then three ranges from far to near, each one `PERIOD` wide with the horizon at y = 0. */
  readonly layers: readonly [Art, Art, Art, Art];
  readonly road: string;
  readonly verge: string;
  /** Five bands, from the top down. */
  readonly strata: readonly string[];
  readonly pit: { readonly wall: string; readonly liquid: string; readonly foam: string };
  readonly dust: readonly string[];
  /** Large things behind the road, small ones on its edge, and what lies buried. */
  readonly landmarks: readonly Art[];
  readonly tufts: readonly Art[];
  readonly buried: readonly Art[];
  /** Colours of what drifts through the air. */
  readonly flakes?: readonly string[];
}

/** A rolling range, with `things` dotted along its top. */
export function range(
  paint: readonly [string, string],
  y: number,
  swell: number,
  seed: number,
  things: readonly Art[] = [],
  count = 0,
): Art {
  const top = (x: number) =>
    y +
    swell *
      (Math.sin((x / PERIOD) * TURN * 4 + seed) * 0.65 + Math.sin((x / PERIOD) * TURN * 7 + seed * 3) * 0.35);
  const footY = y - swell - 2.5;
  return [
    times(count, (index) => {
      const x = ((index + chance(index + seed) * 0.8) * PERIOD) / count;
      return put(things[index % things.length]!, x, top(x) - 0.08, 0.8 + chance(index * seed) * 0.4);
    }),
    poly(
      paint,
      0,
      ...times(PERIOD * 2 + 1, (step) => [step / 2, top(step / 2)]).flat(),
      PERIOD,
      footY,
      0,
      footY,
    ),
    plain(paint[1], footY + 0.02),
  ];
}

export function plain(paint: string, y: number): Art {
  return box(paint, 0, FLOOR, PERIOD, y - FLOOR);
}

/** Spreads `count` things over a period, between two heights. */
export function scatter(count: number, lowY: number, highY: number, draw: (index: number) => Art): Art {
  return times(count, (index) =>
    put(
      draw(index),
      ((index + chance(index + count) * 0.7) * PERIOD) / count,
      lowY + ((index * 0.382 + chance(count)) % 1) * (highY - lowY),
      0.65 + chance(index * 3 + count) * 0.55,
    ),
  );
}

export function cloud(paint: string, shade: string): Art {
  return [
    line(shade, 0.5, -1.7, -0.06, 1.8, -0.06),
    line(paint, 0.4, -1.6, 0.06, 1.6, 0.06),
    dome(paint, -0.8, 0.1, 0.65),
    dome(paint, 0.1, 0.1, 0.85, 1),
    dome(paint, 1, 0.1, 0.55),
  ];
}

export function peak(paint: Paint, shade: Paint, cap?: string): Art {
  return [
    poly(paint, 0.35, -6, -2, -2.4, 2.2, -1.7, 2.5, 0, 4.6, 2, 2.3, 2.8, 2, 6, -2),
    poly(shade, 0, 0, 4.42, -0.4, 2.8, 0.4, 1.6, -0.8, -2, -5.7, -2, -2.4, 2.15, -1.7, 2.5),
    cap ? poly(cap, 0.15, 0, 4.56, 1.3, 3.1, 0.7, 3.25, 0.3, 2.7, -0.2, 3.2, -0.8, 2.8, -1.25, 3.05) : [],
  ];
}

export function sun(paint: string, radius: number): Art {
  return [[2.3, 1.75, 1.3].map((halo) => disc(`${paint}26`, 0, 0, radius * halo)), disc(paint, 0, 0, radius)];
}

export function stars(count: number): Art {
  return times(count, (index) =>
    put(
      star('#ffffffd0', 0.05 + chance(index) ** 4 * 0.13, 4, 0.35),
      chance(index + 0.3) * 40 - 24,
      chance(index + 0.6) * 17 - 7,
    ),
  );
}

export function boulder(paint: string, light: string): Art {
  return [
    poly(paint, 0.14, -0.8, -0.4, -0.65, 0.45, -0.1, 0.8, 0.55, 0.6, 0.85, -0.4),
    poly(light, 0.1, -0.1, 0.74, 0.5, 0.56, 0.68, 0, 0.15, 0.25),
  ];
}

export function crystals(paint: string, light: string): Art {
  const shard = [
    poly(paint, 0, -0.16, -0.2, -0.22, 0.9, 0, 1.25, 0.22, 0.9, 0.16, -0.2),
    poly(light, 0, 0, -0.2, 0, 1.25, 0.22, 0.9, 0.16, -0.2),
  ];
  return [put(shard, -0.2, 0, 0.7, 0.5), put(shard, 0.2, 0, 0.6, -0.55), shard];
}

export function bone(paint: string): Art {
  return [
    line(paint, 0.13, -0.35, 0, 0.35, 0),
    times(4, (index) => disc(paint, index < 2 ? -0.4 : 0.4, index % 2 ? 0.08 : -0.08, 0.11)),
  ];
}

export function fishBones(paint: string): Art {
  return [
    line(paint, 0.07, -0.7, 0, 0.5, 0),
    times(4, (index) =>
      put(line(paint, 0.07, -0.08, 0.25, 0, 0, -0.08, -0.25), index * 0.2 - 0.35, 0, 0.7 + index * 0.15),
    ),
    poly(paint, 0.08, 0.4, 0.33, 0.95, 0, 0.4, -0.33),
    poly(paint, 0.04, -0.6, 0, -0.95, 0.28, -0.95, -0.28),
  ];
}

export function blades(paint: string): Art {
  return poly(paint, 0, -0.16, 0, -0.24, 0.28, -0.06, 0.12, 0, 0.4, 0.07, 0.12, 0.24, 0.3, 0.16, 0);
}
