import type { Landscape } from '../../rules/landscapes.js';
import { canyon } from './canyon.js';
import { glacier } from './glacier.js';
import { meadow } from './meadow.js';
import { moon } from './moon.js';
import type { Scenery } from './scenery.js';

const PAINTERS = { meadow, canyon, glacier, moon };
const painted: Partial<Record<Landscape['name'], Scenery>> = {};

/** Each landscape is drawn when it is first wanted. */
export function sceneryOf({ name }: Landscape): Scenery {
  return (painted[name] ??= PAINTERS[name]());
}
