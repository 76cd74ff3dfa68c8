import type { BufferGeometry } from 'three';
import { Random } from '../../../core/random.js';
import type { InstanceBatch } from '../../../stage/instance-batch.js';
import { clamp } from '../../../stage/motion.js';
import { Polygons } from '../../../stage/polygons.js';
import type { Layout } from './layout.js';
import type { Season } from './seasons.js';

const LEAVES_PER_ROW = [4, 4, 3, 2];
const FLOWERS = [0xffffff, 0xffe680, 0xffb3cf];
/** In front of the trunks. */
export const GREENERY_Z = 0.55;

/** Plants the crowns along the top and the undergrowth along the bottom. Gives the dark mass behind their leaves. */
export function plantGreenery(
  layout: Layout,
  season: Season,
  leaves: InstanceBatch,
  flowers: InstanceBatch,
): BufferGeometry {
  const { width, height, unitPx, trunks } = layout;
  const random = new Random('greenery');
  const mass = new Polygons();
  // It frames the box, so it is measured against the box and the bars of buttons, not against the birds.
  const size =
    Math.min(clamp(Math.sqrt(width * height) * unitPx * 0.062, 26, 46), height * unitPx * 0.085) / unitPx;
  const nearTrunk = (x: number) =>
    Math.max(0, 1 - Math.min(...[0, width, ...trunks].map((trunk) => Math.abs(trunk - x))) / (size * 4.5));

  const clump = (x: number, y: number, facing: number, [shade, ...rows]: readonly number[]) => {
    mass.oval(shade!, x, y, size * 0.85, size * 0.85, 12);
    rows.forEach((colour, row) => {
      for (let leaf = 0; leaf < LEAVES_PER_ROW[row]!; leaf++) {
        const angle =
          facing + (row < 2 ? (leaf - 1.5) * 0.72 : random.between(-1, 1)) + random.between(-0.3, 0.3);
        const out = size * (0.55 - row * 0.26);
        const z = GREENERY_Z + 0.004 * (row + 1) + random.fraction() * 0.003;
        const length = size * random.between(0.75, 1);
        leaves.add(x + Math.cos(angle) * out, y + Math.sin(angle) * out, z, colour, length, angle);
      }
    });
  };

  for (let x = 0; x < width + size; x += size * 1.15) {
    const thick = nearTrunk(x);
    const top = height + size * (0.75 - thick * 1.25 + random.between(-0.12, 0.12));
    clump(x, top, -Math.PI / 2, season.crowns);
    const bottom = size * (thick * 0.9 - 0.4 + random.between(-0.15, 0.15));
    clump(x, bottom, Math.PI / 2, season.bushes);
    for (const y of [bottom + size * random.between(0.3, 0.9), top - size * random.between(0.2, 0.8)]) {
      if (random.fraction() > 0.55) continue;
      const colour = random.pick(FLOWERS);
      flowers.add(x + size * 0.4, y, GREENERY_Z + 0.03, colour, size * random.between(0.17, 0.25), x);
    }
  }
  return mass.build();
}
