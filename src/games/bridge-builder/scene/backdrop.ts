import type { BufferGeometry, Color } from 'three';
import { mix } from '../../../stage/colour.js';
import { noise } from '../../../stage/noise.js';
import { Polygons } from '../../../stage/polygons.js';
import type { Setting, Site } from '../rules/crossing.js';
import { PALETTES, WHITE } from './palettes.js';
import { behind } from './slant.js';

/** How far the scenery goes to each side: more than the widest box shows. */
export const WORLD_M = 170;
/** Where the water or the floor ends, and the backdrop begins. */
export const HORIZON_DEPTH_M = 22;
const LAYERS = 3;

interface Landform {
  readonly polygons: Polygons;
  readonly x: number;
  readonly base: number;
  readonly top: number;
  readonly width: number;
  readonly depth: number;
  /** The layer's colour at a height, lightened (above 0) or shaded. */
  readonly tint: (light: number) => (y: number) => Color;
}

function tower({ polygons, x, base, top, width, depth, tint }: Landform): void {
  const half = width * 0.17;
  polygons.rect(tint(noise(x) * 0.16), x - half, base, x + half, top, depth);
  polygons.rect(tint(-0.14), x + half, base, x + half * 1.4, top, depth);
  if (noise(x, 3) < 0.5) polygons.rect(tint(0), x - half * 0.5, top, x + half * 0.7, top + 0.8, depth);
  if (noise(x, 3) < 0.25) polygons.rect(tint(0), x - 0.06, top, x + 0.06, top + 2.6, depth);
  if (Math.abs(x) > 70) return;
  for (let y = top - 0.9; y > Math.max(base + 1, top - 9); y -= 0.9) {
    const lit = noise(x, y) < 0.3 ? 0.55 : 0.28;
    polygons.rect(tint(lit), x - half * 0.75, y, x + half * 0.75, y + 0.36, depth - 0.01);
  }
}

function hill({ polygons, x, base, top, width, depth, tint }: Landform): void {
  polygons.dome(tint(noise(x) * 0.14), x, base, width * 1.5, top - base, 14, depth);
}

// prettier-ignore
function mesa({ polygons, x, base, top, width, depth, tint }: Landform): void {
  const half = width * (0.12 + noise(x, 5) * 0.2);
  const knee = top - (top - base) * 0.32;
  const split = x + half * 0.45;
  polygons.shape(tint(0.08), [[x - half - 0.5, knee], [split, knee], [split, top], [x - half, top]], depth);
  polygons.shape(tint(-0.16), [[split, knee], [x + half + 0.5, knee], [x + half, top - 0.2], [split, top]], depth);
  polygons.shape(tint(0.02), [[x - width * 1.3, base], [split + 2, base], [split, knee], [x - half - 0.5, knee]], depth);
  polygons.shape(tint(-0.1), [[split + 2, base], [x + width * 1.3, base], [x + half + 0.5, knee], [split, knee]], depth);
  polygons.rect(tint(0.22), x - half - 0.1, top - 1.3, split, top - 0.9, depth - 0.01);
}

// prettier-ignore
function peak({ polygons, x, base, top, width, depth, tint }: Landform): void {
  const tall = top - base;
  const spread = Math.max(width, tall * 0.85);
  const at = (across: number, down: number) => [x + across * spread * down, top - tall * down] as const;
  const snow = Math.min(0.4, Math.max(0, top - 2) / tall * 0.45);
  polygons.shape(tint(0.1), [at(0, 0), at(-1, 1), at(0.2, 1)], depth);
  polygons.shape(tint(-0.16), [at(0, 0), at(0.2, 1), at(1, 1)], depth);
  polygons.shape(tint(0.92), [at(0, 0), at(-1, snow), at(-0.55, snow * 0.8), at(-0.25, snow * 1.2), at(0.2, snow * 0.85)], depth - 0.01);
  polygons.shape(tint(0.5), [at(0, 0), at(0.2, snow * 0.85), at(0.6, snow * 1.15), at(1, snow * 0.9)], depth - 0.01);
}

/** The shape on the skyline, metres from one to the next, and the height that each layer adds. */
const SKYLINES: Readonly<Record<Setting, readonly [(form: Landform) => void, number, number]>> = {
  city: [tower, 3.4, 1.7],
  river: [hill, 13, 1.9],
  waterfall: [hill, 7, 4.5],
  canyon: [mesa, 15, 5],
  mountain: [peak, 12, 4],
};

/** The sky, the sun and three layers of distance. It is unlit. */
export function buildBackdrop(site: Site): BufferGeometry {
  const polygons = new Polygons(behind);
  const { sky, haze, sun, near, far } = PALETTES[site.setting];
  const [draw, spacing, lift] = SKYLINES[site.setting];
  const base = site.floor + 4;
  const lowest = Math.max(base + 2.5, site.setting === 'canyon' ? -3 : 1);
  for (let layer = 0; layer < LAYERS; layer++) {
    const colour = mix(near, far, layer / (LAYERS - 1));
    for (let slot = -WORLD_M; slot < WORLD_M; slot += spacing) {
      const x = slot + noise(slot, layer + site.span) * spacing * 0.8;
      const top = lowest + lift * (layer + noise(x, layer) * 1.3);
      const tint = (light: number) => (y: number) =>
        mix(
          mix(colour, light > 0 ? WHITE : 0x202a55, Math.abs(light)),
          haze,
          ((top - y) / (top - base)) * 0.42,
        );
      const depth = HORIZON_DEPTH_M + layer * 4 + noise(x, 9) * 3;
      draw({ polygons, x, base, top, width: Math.max(7, spacing), depth, tint });
    }
  }
  const skyAt = (y: number) => mix(haze, sky, Math.sqrt(Math.max(0, y - 2) / 24));
  const [sunX, sunY] = [site.span * 0.8 + 2, lowest + lift * 3 + 3];
  polygons.oval(sun, sunX, sunY, 1.7, 1.7, 24, 50);
  polygons.oval((y) => mix(skyAt(y), sun, 0.3), sunX, sunY, 2.6, 2.6, 24, 51);
  [site.floor, 2, 4, 8, 16, 26, 400].reduce((bottom, top) => {
    polygons.rect(skyAt, -WORLD_M * 2, bottom, WORLD_M * 2, top, 60);
    return top;
  });
  return polygons.build();
}

export function buildClouds(site: Site): BufferGeometry {
  const polygons = new Polygons(behind);
  const { sky } = PALETTES[site.setting];
  for (let cloud = 0; cloud < 60; cloud++) {
    const x = (noise(cloud, 1) * 2 - 1) * (cloud < 30 ? WORLD_M : 60);
    const y = 7 + noise(cloud, 2) * (cloud < 30 ? 12 : 70);
    const size = 0.8 + noise(cloud, 3) * (0.6 + y / 40);
    const tint = (at: number) => mix(mix(WHITE, sky, 0.22), WHITE, (at - y) / size);
    [0.9, 1.6, 1.15, 0.7].forEach((puff, index) => {
      polygons.dome(tint, x + index * size * 1.25, y, puff * size * 1.1, puff * size, 8, 45 - cloud / 20);
    });
  }
  return polygons.build();
}
