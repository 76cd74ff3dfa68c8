import type { BufferGeometry, Color } from 'three';
import { mix } from '../../../stage/colour.js';
import type { Triple } from '../../../stage/model.js';
import { noise } from '../../../stage/noise.js';
import { Polygons } from '../../../stage/polygons.js';
import type { Site } from '../rules/crossing.js';
import { HORIZON_DEPTH_M, WORLD_M } from './backdrop.js';
import { DECK_WIDTH_M, SLANT_X, SLANT_Y } from './slant.js';
import { ASPHALT, PALETTES, WHITE } from './palettes.js';

export const BANK_DEPTH_M = 12;
export const FALLS_DEPTH_M = 13;
/** How far the low ground comes towards the camera: more than the tallest box shows. */
export const FOREGROUND_M = 600;
export const SHORE_HEIGHT_M = 0.3;

/** From 0 to `end`, in steps that start at `first` and grow where they are seldom seen. */
export function steps(first: number, end: number, growFrom = 30): number[] {
  const values = [0];
  for (let at = 0; at < end; values.push(at)) at += first * Math.max(1, (at / growFrom) * 2 - 1);
  return values;
}

/** The height of the ground between the banks, or of the water. */
export const groundOf = (site: Site) => site.floor - (site.water ? 0 : 0.5);

/** Where a shore's edge is, `forward` metres towards the camera. `side` is −1 for the near bank and 1 for the far. */
export function shoreX(site: Site, side: number, forward: number): number {
  const bend =
    site.setting === 'city' ? 0 : Math.sin(forward / 17 + side) * 1.3 + Math.sin(forward / 45) * 2.5;
  return (side < 0 ? 0 : site.span) + side * (0.8 + Math.min(forward, 40) * 0.05) + bend + forward * SLANT_X;
}

/** Joins a grid of points. `colourOf` gets each triangle's row, column and a number to vary it by. */
function joinGrid(
  polygons: Polygons,
  rows: Triple[][],
  colourOf: (row: number, column: number, vary: number) => Color,
): void {
  rows.slice(1).forEach((lower, row) => {
    const upper = rows[row]!;
    for (let column = 0; column < lower.length - 1; column++) {
      const quad = [upper[column]!, lower[column]!, lower[column + 1]!, upper[column + 1]!];
      if (noise(row, column) < 0.5) quad.push(quad.shift()!);
      polygons.face(colourOf(row, column, noise(column, row)), quad.slice(0, 3));
      polygons.face(colourOf(row, column, noise(column + 0.5, row)), [quad[2]!, quad[3]!, quad[0]!]);
    }
  });
}

/** A wall of rock or masonry under a rim, down to the ground. Each rim point has the direction that it faces. */
function cliff(
  polygons: Polygons,
  site: Site,
  top: number,
  rim: readonly (readonly number[])[],
  mist = 0,
): void {
  const { strata, turf, far } = PALETTES[site.setting];
  const built = site.setting === 'city';
  const drops = [0, ...steps(built ? 0.7 : 1.4, top - site.floor + 0.6).map((drop) => drop + 0.45)];
  const rows = drops.map((drop, row) =>
    rim.map(([x = 0, z = 0, outX = 0, outZ = 0], column): Triple => {
      const rough = built || row === 0 ? 0 : noise(x + row, z + column);
      const out = built ? 0 : rough * 0.7 + drop * 0.16;
      // The face that anchors stand on may wander only a little from where the rules have it.
      const sideways = z > -DECK_WIDTH_M - 1 ? rough * 0.4 - 0.15 + out * outZ * SLANT_X * outX : out;
      const sag = row === 0 || built ? 0 : (noise(column, row) - 0.5) * (row === 1 ? 0.5 : 0.8);
      return [x + outX * sideways, top - drop + sag, z + outZ * out];
    }),
  );
  joinGrid(polygons, rows, (row, column, vary) => {
    if (row === 0) return mix(turf, 0, 0.12);
    const block = built ? Math.floor(noise(Math.floor((column + (row % 2)) / 2), row) * 3) : row;
    const shade = (built ? 0 : vary * 0.14) + drops[row]! * 0.018;
    return mix(mix(strata[block % strata.length]!, 0x30243a, shade), far, mist);
  });
}

function bank(polygons: Polygons, site: Site, side: number): void {
  const { turf, shore } = PALETTES[site.setting];
  const built = site.setting === 'city';
  const [edge, top] = side < 0 ? [0, 0] : [site.span, site.rise];
  // Behind the road the banks draw together, as perspective would have them, so that both faces show.
  const edgeAt = (depth: number) =>
    edge - Math.max(0, depth - 4) * (side < 0 ? 0.04 : 0.55) * side * Math.min(1, site.span / 14);
  const along = steps(built ? 0.8 : 1.7, WORLD_M, built ? 16 : 30);
  const depths = [-0.4, 2, 4, 6, 8, 10, BANK_DEPTH_M];
  cliff(polygons, site, top, [
    ...along.map((away) => [edge + side * away, 0.4, away ? 0 : -side, 1]).reverse(),
    ...depths.slice(1).map((depth) => [edgeAt(depth), -depth, -side, 0]),
  ]);
  const plateau = depths.map((depth) =>
    along.map((away): Triple => {
      const swell = depth > 5 && away > 0 && !built ? noise(away, depth) * 0.5 : 0;
      return [edgeAt(depth) + side * away, top + swell, -depth];
    }),
  );
  joinGrid(polygons, plateau, (_, __, vary) => mix(turf, shore, built ? 0 : vary));

  const across = steps(3, WORLD_M, 12);
  const low = steps(5, FOREGROUND_M, 40).map((forward) =>
    [-0.8, ...across].map((away): Triple => {
      const height = away < 0 ? -0.1 : SHORE_HEIGHT_M + (built ? 0 : noise(away, forward) * 0.35);
      return [shoreX(site, side, forward) + side * away, groundOf(site) + height, forward];
    }),
  );
  joinGrid(polygons, low, (_, column, vary) =>
    column === 0 ? mix(shore, 0xf0dcae, 0.8) : mix(shore, turf, built ? Number(column === 2) : vary),
  );
}

function dryFloor(polygons: Polygons, site: Site): void {
  const { shore, haze } = PALETTES[site.setting];
  const y = groundOf(site);
  const street = site.setting === 'city';
  const forwards = steps(5, FOREGROUND_M, 60).map((forward) => forward - HORIZON_DEPTH_M - 2);
  const at = (x: number, z: number, lift = 0): Triple => [x + Math.max(0, z) * SLANT_X, y + lift, z];
  const rows = forwards.map((z) => steps(4, site.span + 30, 99).map((x) => at(x - 15, z)));
  joinGrid(polygons, rows, (row, _, vary) =>
    mix(street ? ASPHALT : mix(shore, 0x7a5a6a, 0.1 + vary * 0.12), haze, 0.3 - row * 0.08),
  );
  for (let z = -20; street && z < 200; z += 6) {
    for (const x of [0.25, 0.5, 0.75].map((share) => share * site.span)) {
      polygons.face(WHITE, [
        at(x - 0.1, z, 0.02),
        at(x + 0.1, z, 0.02),
        at(x + 0.1, z + 3, 0.02),
        at(x - 0.1, z + 3, 0.02),
      ]);
    }
  }
}

/** The height of the waterfall's lip, and its left and right edges. */
export function fallsOf(site: Site): Triple {
  const middle = site.span / 2 - FALLS_DEPTH_M * SLANT_X;
  return [5.2 - FALLS_DEPTH_M * SLANT_Y, middle - site.span * 0.2, middle + site.span * 0.2];
}

/** The banks, the piers, the low ground, and the cliff that a waterfall comes over. */
export function buildLand(site: Site): BufferGeometry {
  const polygons = new Polygons();
  const { turf } = PALETTES[site.setting];
  for (const side of [-1, 1]) bank(polygons, site, side);
  if (!site.water) dryFloor(polygons, site);
  for (const [left, right, top] of site.piers) {
    const back = -DECK_WIDTH_M - 0.3;
    const middle = (left + right) / 2;
    // prettier-ignore
    const rim = [[left, back, -1, 0], [left, 0.1, -1, 0.4], [middle, 0.1, 0, 0.5], [right, 0.1, 1, 0.4], [right, back / 2, 1, 0], [right, back, 1, 0]];
    cliff(polygons, site, top - 0.05, rim);
    polygons.face(
      turf,
      rim.map(([x, z]) => [x!, top - 0.05, z!]),
    );
  }
  if (site.setting === 'waterfall') {
    const [lip, left, right] = fallsOf(site);
    for (const [edge, side] of [
      [left + 0.5, -1],
      [right - 0.5, 1],
    ] as const) {
      const rim = steps(2.2, WORLD_M).map((away) => [edge + side * away, -FALLS_DEPTH_M + 0.1, 0, 0.5]);
      cliff(polygons, site, lip + 0.4, rim, 0.5);
    }
  }
  return polygons.build({ lit: true });
}
