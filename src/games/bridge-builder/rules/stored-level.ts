import { chain, type Beam } from './beams.js';
import { CLASSIC_MATERIALS } from './classic.js';
import type { Idea, Site } from './crossing.js';
import type { VehicleName } from './vehicle.js';

/** `materials` is their initials. */
export type StoredLevel = readonly [
  idea: Idea,
  vehicle: VehicleName,
  span: number,
  rise: number,
  floor: number,
  water: 0 | 1,
  materials: string,
  anchors: Site['anchors'],
  piers: Site['piers'],
  zones: Site['zones'],
];

/**
 * Reads the short form that levels are stored in: a material's initial, a start, then steps, which compress better
 * than points. `r0,0 4,0 4,0;w0,0 4,2` is two of road and one of wood.
 */
export function unpackBeams(text: string): Beam[] {
  return text.split(';').flatMap((path) => {
    let [x, y] = [0, 0];
    return chain(
      CLASSIC_MATERIALS.find((name) => name[0] === path[0])!,
      path
        .slice(1)
        .split(' ')
        .map((step) => {
          const [dx, dy] = step.split(',');
          return [(x += Number(dx)), (y += Number(dy))];
        }),
    );
  });
}
