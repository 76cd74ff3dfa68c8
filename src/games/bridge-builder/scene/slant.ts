import type { Triple } from '../../../stage/model.js';

/** The view is oblique: each metre of depth moves a thing this far right and up, and the plane z = 0 stays true. */
export const SLANT_X = 0.2;
export const SLANT_Y = 0.25;
export const DECK_WIDTH_M = 3;

/** The place at some depth that appears at (x, y) of the building plane. */
export function behind(x: number, y: number, depth: number): Triple {
  return [x - SLANT_X * depth, y - SLANT_Y * depth, -depth];
}
