import { CLASSIC_MATERIALS, CLASSIC_SETTINGS } from './classic.js';
import type { Crossing } from './crossing.js';
import { LEVEL_DATA, SOLUTIONS } from './level-data.js';
import { moneyFor } from './money.js';
import { unpackBeams } from './stored-level.js';

export const LEVEL_COUNT = 40;
export const LEVELS_PER_SETTING = LEVEL_COUNT / CLASSIC_SETTINGS.length;

export function storedLevel(level: number): Crossing {
  const [idea, vehicle, span, rise, floor, water, initials, anchors, piers, zones] = LEVEL_DATA[level - 1]!;
  const solution = unpackBeams(SOLUTIONS[level - 1]!);
  return {
    ...{ idea, vehicle, span, rise, floor, anchors, piers, zones, solution },
    ...moneyFor(solution),
    setting: CLASSIC_SETTINGS[Math.floor((level - 1) / LEVELS_PER_SETTING)]!,
    water: water === 1,
    materials: CLASSIC_MATERIALS.filter((name) => initials.includes(name[0]!)),
  };
}
