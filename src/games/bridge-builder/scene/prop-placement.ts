import type { Part } from '../../../stage/model.js';
import { noise } from '../../../stage/noise.js';
import type { Point } from '../rules/beams.js';
import type { Site } from '../rules/crossing.js';
import { WORLD_M } from './backdrop.js';
import { BANK_DEPTH_M, FALLS_DEPTH_M, fallsOf, groundOf, SHORE_HEIGHT_M, shoreX, steps } from './land.js';
import { behind, DECK_WIDTH_M, SLANT_X, SLANT_Y } from './slant.js';
import { ASPHALT, ROAD_PAINT } from './palettes.js';
import { BALLOON, BOAT, boulder, box, bus, COTTAGE, FLAG, LAMP, placed, plant, townHouse } from './props.js';

const CONCRETE = 0xe4e0d8;
const DRESSED_M = 52;

function roadside(site: Site, side: number): Part[] {
  const { setting } = site;
  const [edge, top] = side < 0 ? [0, 0] : [site.span, site.rise];
  const middle = -DECK_WIDTH_M / 2;
  const parts = [
    box(ASPHALT, [edge + (side * WORLD_M) / 2, top - 0.08, middle], [WORLD_M, 0.2, DECK_WIDTH_M]),
  ];
  const put = (prop: readonly Part[], away: number, depth: number, size = 1) =>
    parts.push(...placed(prop, [edge + side * away - (depth - 4) * SLANT_X, top, -depth], size));
  for (let away = 1; away < DRESSED_M; away += 2) {
    parts.push(box(ROAD_PAINT, [edge + side * away, top + 0.02, middle], [1, 0.02, 0.25]));
  }
  for (const away of steps(setting === 'city' ? 2.7 : 2.1, DRESSED_M, 26)) {
    const seed = away * side + site.span;
    if (setting === 'city') {
      put(townHouse(seed), away + 2.5, BANK_DEPTH_M - 2.5, 0.72);
      put(noise(seed) < 0.5 ? LAMP : plant(setting, seed), away + 1.4, 4.8, 0.62);
    } else {
      const prop = noise(seed, 1) < (setting === 'canyon' ? 0.55 : 0.15) ? boulder : plant;
      put(
        prop(setting, seed),
        away + 1 + noise(seed, 2),
        5.5 + noise(seed, 3) * 6,
        0.75 + noise(seed) * 0.55,
      );
    }
  }
  if (side > 0) put(FLAG, 2.2, DECK_WIDTH_M + 0.4);
  if (side > 0 && (setting === 'river' || setting === 'mountain')) put(COTTAGE, 6, 6.5);

  for (let index = 0; index < 46; index++) {
    const forward = 11 + index * 1.2 + noise(index, side) ** 2 * 200;
    const away = 0.6 + noise(side, index) ** 2 * 20;
    const prop = index % 3 || setting === 'city' ? plant : boulder;
    const at = shoreX(site, side, forward) + side * away;
    const size = Math.min(0.8 + noise(index) * 0.5, away > 4 ? 2 : (forward * SLANT_Y) / 3);
    parts.push(...placed(prop(setting, index), [at, groundOf(site) + SHORE_HEIGHT_M, forward], size));
  }
  return parts;
}

export function hangsFromBalloon({ span, rise }: Site, [x, y]: Point): boolean {
  return x > 0 && x < span && y > Math.max(0, rise) + 1;
}

/** What holds up an anchor that is not on rock: a pylon from the ground, or a balloon over the gap. */
function holder(site: Site, [x, y]: Point): Part[] {
  const overGap = x > 0 && x < site.span;
  if (hangsFromBalloon(site, [x, y])) return placed(BALLOON, behind(x, y, 1));
  const pier = site.piers.find(([left, right]) => x >= left && x <= right);
  const foot = overGap ? (pier?.[2] ?? site.floor - 1) : x <= 0 ? 0 : site.rise;
  if (y <= foot) return [];
  const height = y - foot + 0.4;
  return [
    ...[-0.45, -DECK_WIDTH_M - 0.2].map((z) =>
      box(CONCRETE, [x - 0.05, foot + height / 2, z], [0.7, height, 0.5]),
    ),
    ...[0, 0.3].map((down) =>
      box(CONCRETE, [x - 0.05, y - down * height, -DECK_WIDTH_M / 2 - 0.3], [0.5, 0.5, DECK_WIDTH_M]),
    ),
  ];
}

/** Everything that stands on the land. */
export function placeProps(site: Site): Part[] {
  const parts = [
    ...roadside(site, -1),
    ...roadside(site, 1),
    ...site.anchors.flatMap((at) => holder(site, at)),
  ];
  if (site.setting === 'waterfall') {
    const [lip, left, right] = fallsOf(site);
    for (let x = -40; x < site.span + 40; x += 1.7) {
      if (x > left - 0.5 && x < right + 0.5) continue;
      parts.push(
        ...placed(plant(site.setting, x), [x, lip - 0.4, -FALLS_DEPTH_M - 0.8], 0.7 + noise(x) * 0.6),
      );
    }
  }
  for (let index = 0; !site.water && site.setting !== 'city' && index < 46; index++) {
    const forward = index < 12 ? -6 - index : index * index * 0.1 - 2;
    const x = 2 + noise(index, 8) * (site.span - 4) + forward * SLANT_X;
    parts.push(
      ...placed((index % 2 ? plant : boulder)(site.setting, index), [x, groundOf(site), forward], 0.8),
    );
  }
  return parts;
}

/** The boats or buses that the low zones are kept clear for. */
export function traffic(site: Site): Part[] {
  return site.zones.flatMap(([left, bottom, right, top]) => {
    if (bottom > site.floor || !(site.water || site.setting === 'city')) return [];
    const size = Math.min(1.2, (right - left) / 4.6, (top - site.floor - 0.8) / 2.2);
    const at = (share: number) => left + (right - left) * share - 2 * SLANT_X;
    if (site.water) return placed(BOAT, [at(0.5), site.floor, -2], size);
    const lanes = right - left > 8 ? [0.14, 0.62] : [0.5];
    return lanes.flatMap((share) => placed(bus(share + left), [at(share), groundOf(site), -2]));
  });
}
