import { TURN } from '../../../../stage/motion.js';
import { noise } from '../../../../stage/noise.js';
import { times } from '../../../../stage/times.js';

/** `#rrggbb` or `#rrggbbaa`, or two of them for a fade from top to bottom. */
export type Paint = string | readonly [string, string];

/** A filled polygon, as x, y, x, y… with y up. */
export interface Shape {
  readonly paint: Paint;
  readonly points: readonly number[];
}

/** Shapes from back to front. The same art becomes triangles in the scene and SVG in the garage. */
export type Art = Shape | readonly Art[];

export const INK = '#3a2230';
export const WHITE = '#ffffff';
/** Every landscape was composed around this row of the noise. */
const NOISE_ROW = 3.7 / 311.7;

export function shapesOf(art: Art): Shape[] {
  return 'points' in art ? [art] : art.flatMap(shapesOf);
}

/** A fixed number from 0 to 1 for each `key`. */
export function chance(key: number): number {
  return noise(key, NOISE_ROW);
}

/** A polygon whose corners are rounded over the length `round`. */
export function poly(paint: Paint, round: number, ...corners: number[]): Shape {
  if (!round) return { paint, points: corners };
  const points = times(corners.length / 2, (corner) => {
    const [x, y] = cornerOf(corners, corner);
    const towards = (other: number) => {
      const [toX, toY] = cornerOf(corners, other);
      const share = Math.min(0.48, round / Math.hypot(toX - x, toY - y));
      return [(toX - x) * share, (toY - y) * share] as const;
    };
    const from = towards(corner - 1);
    const to = towards(corner + 1);
    return times(5, (step) => {
      const before = (1 - step / 4) ** 2;
      const after = (step / 4) ** 2;
      return [x + from[0] * before + to[0] * after, y + from[1] * before + to[1] * after];
    });
  });
  return { paint, points: points.flat(2) };
}

export function box(paint: Paint, x: number, y: number, width: number, height: number, round = 0): Shape {
  return poly(paint, round, x, y, x + width, y, x + width, y + height, x, y + height);
}

/** A closed curve around a point, whose radius may vary with the angle. */
export function around(paint: Paint, count: number, radius: (angle: number, index: number) => number): Shape {
  const points = times(count, (index) => {
    const angle = (index / count) * TURN;
    const length = radius(angle, index);
    return [Math.sin(angle) * length, Math.cos(angle) * length];
  });
  return { paint, points: points.flat() };
}

export function disc(paint: Paint, x: number, y: number, radius: number, radiusY = radius): Shape {
  const count = Math.round(Math.min(40, 12 + radius * 18));
  const { points } = around(paint, count, () => 1);
  return {
    paint,
    points: points.map((value, index) => (index % 2 ? y + value * radiusY : x + value * radius)),
  };
}

/** The upper half of an ellipse, or the lower if `height` is negative. */
export function dome(paint: Paint, x: number, y: number, radius: number, height = radius): Shape {
  return { paint, points: curve(x, y, radius, height, 0, 0.5) };
}

export function star(paint: Paint, radius: number, tips = 5, waist = 0.48): Shape {
  return around(paint, tips * 2, (_, index) => (index % 2 ? waist : 1) * radius);
}

/** A stroke with round ends and joins. */
export function line(paint: Paint, width: number, ...path: number[]): Art {
  return times(path.length / 2 - 1, (index) => {
    const [fromX, fromY] = cornerOf(path, index);
    const [toX, toY] = cornerOf(path, index + 1);
    const heading = Math.atan2(toY - fromY, toX - fromX) / TURN;
    const cap = (x: number, y: number, from: number) =>
      curve(x, y, width / 2, width / 2, from, from + 0.5, 4);
    return { paint, points: [...cap(toX, toY, heading - 0.25), ...cap(fromX, fromY, heading + 0.25)] };
  });
}

/** Points along an ellipse, between two shares of a turn counted anticlockwise from the right. */
export function curve(
  x: number,
  y: number,
  radius: number,
  radiusY: number,
  from: number,
  to: number,
  steps = 12,
) {
  return times(steps + 1, (step) => {
    const angle = (from + ((to - from) * step) / steps) * TURN;
    return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radiusY];
  }).flat();
}

/** Scales, turns and then moves. */
export function put(art: Art, x: number, y: number, scale = 1, angle = 0): Art {
  const cos = Math.cos(angle) * scale;
  const sin = Math.sin(angle) * scale;
  return shapesOf(art).map(({ paint, points }) => ({
    paint,
    points: points.map((value, index) =>
      index % 2 ? y + points[index - 1]! * sin + value * cos : x + value * cos - points[index + 1]! * sin,
    ),
  }));
}

export function spokes(count: number, art: Art): Art {
  return times(count, (index) => put(art, 0, 0, 1, (index / count) * TURN));
}

/** Draws one dark outline around all of the art. */
export function inked(width: number, ...art: Art[]): Art {
  return [shapesOf(art).map(({ points }) => ({ paint: INK, points: swell(points, width) })), art];
}

function swell(points: readonly number[], width: number): number[] {
  let area = 0;
  const normals = times(points.length / 2, (index) => {
    const [x, y] = cornerOf(points, index);
    const [toX, toY] = cornerOf(points, index + 1);
    const length = Math.hypot(toX - x, toY - y);
    area += x * toY - toX * y;
    return [(toY - y) / length, (x - toX) / length] as const;
  });
  return normals.flatMap((after, index) => {
    const before = normals.at(index - 1)!;
    const mitre = (Math.sign(area) * width) / Math.max(0.6, 1 + before[0] * after[0] + before[1] * after[1]);
    const [x, y] = cornerOf(points, index);
    return [x + (before[0] + after[0]) * mitre, y + (before[1] + after[1]) * mitre];
  });
}

function cornerOf(points: readonly number[], index: number): [number, number] {
  const at = (index * 2 + points.length) % points.length;
  return [points[at]!, points[at + 1]!];
}
