// What the classic levels, generator and sandbox choose from, and what an author's crossing has unless it says otherwise.
// Released puzzles depend on these exact lists. A new material, vehicle or setting goes in its catalogue, never here.
import type { Setting } from './crossing.js';
import type { MaterialName } from './materials.js';
import type { VehicleName } from './vehicle.js';

export const CLASSIC_MATERIALS: readonly MaterialName[] = ['road', 'wood', 'steel', 'cable'];
/** Lightest first. */
export const CLASSIC_VEHICLES: readonly VehicleName[] = ['sedan', 'pickup', 'truck', 'tanker'];
/** In the order of the levels. */
export const CLASSIC_SETTINGS: readonly Setting[] = ['city', 'river', 'waterfall', 'canyon', 'mountain'];
