import type { Line, Point } from '../rules/beams.js';

export function midpoint({ from, to }: Line): Point {
  return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
}
