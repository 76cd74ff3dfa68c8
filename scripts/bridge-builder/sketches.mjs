// Each level's site, and a sketch of the bridge that it is made for. build-levels.mjs sizes and proves them.
import { chain } from '../../src/games/bridge-builder/rules/beams.ts';
import { deckBetween } from '../../src/games/bridge-builder/rules/deck.ts';
import {
  curve,
  fan,
  lattice,
  mast,
  suspension,
  warren,
} from '../../src/games/bridge-builder/rules/frames.ts';
import { CLASSIC_MATERIALS } from '../../src/games/bridge-builder/rules/classic.ts';

/** `frame` gets the deck's joints. `road` replaces the straight deck, and `materials` is initials. */
function level(idea, vehicle, [span, rise, floor], features, frame) {
  const { road, panels, materials = 'rwsc', water = true, anchors = [], piers = [], zones = [] } = features;
  const deck = road ?? deckBetween([0, 0], [span, rise], panels);
  const sketch = [...chain('road', deck), ...frame(deck)];
  return { idea, vehicle, span, rise, floor, water, materials, anchors, piers, zones, sketch };
}

const points = (text) => text.split(' ').map((point) => point.split(',').map(Number));
const named = (initial) => CLASSIC_MATERIALS.find((name) => name[0] === initial);
/** `r0,0 4,0 8,0;w0,0 4,2` is two beams of road and one of wood. */
const draw = (text) => text.split(';').flatMap((path) => chain(named(path[0]), points(path.slice(1))));
const pier = (x, top, half = 1) => [x - half, x + half, top];
const steel = (from, to) => fan('steel', from, to);
const cable = (from, to) => fan('cable', from, to);
const dry = { water: false };

// prettier-ignore
const CITY = [
  level('road', 'sedan', [8, 0, -4], { materials: 'r', road: points('0,0 2,0 6,0 8,0'), anchors: points('2,0 6,0'), piers: [pier(2, 0, 0.4), pier(6, 0, 0.4)] }, () => []),
  level('truss', 'pickup', [8, 0, -4], { materials: 'rw', zones: [[1, -4, 7, -0.5]] }, () => draw('w0,0 4,2 8,0;w4,2 4,0')),
  level('strut', 'pickup', [10, 0, -5], { materials: 'rw', road: points('0,0 3,0 7,0 10,0'), anchors: points('0,-3 10,-3'), zones: [[3, -5, 7, -1]] },
    () => draw('w0,-3 3,0;w10,-3 7,0')),
  level('truss', 'pickup', [12, 0, -5], { ...dry, materials: 'rw', zones: [[0, -5, 12, -0.5]] }, (d) => warren(d, 3)),
  level('truss', 'sedan', [15, 0, -6], { materials: 'rw', road: points('0,0 4,0 8,0 11,0 15,0'), zones: [[-2, 0.5, 17, 5], [4, -6, 11, -3]] }, (d) => warren(d, -2)),
  level('fork', 'pickup', [14, 0, -5], { ...dry, materials: 'rw', road: points('0,0 4,0 7,0 10,0 14,0'), anchors: points('7,-3'), piers: [pier(7, -3)], zones: [[0, -5, 4.5, -1.5], [9.5, -5, 14, -1.5], [-2, 0.5, 16, 5]] },
    (d) => steel([7, -3], d.slice(1, 4))),
  level('steel', 'truck', [16, 0, -5], { materials: 'rws', zones: [[1, -5, 15, -0.5], [-2, 3.5, 18, 7]] }, (d) => warren(d, 3)),
  level('stay', 'truck', [20, 0, -5], { materials: 'rwc', anchors: points('-1,7 21,7'), zones: [[1, -5, 19, -0.5]] },
    (d) => [...cable([-1, 7], d.slice(1, 3)), ...cable([21, 7], d.slice(3, 5))]),
];

// prettier-ignore
const RIVER = [
  level('truss', 'sedan', [18, 0, -4], { materials: 'rw', road: points('0,0 4,0 7,0 11,0 14,0 18,0') }, (d) => warren(d, 3)),
  level('fork', 'truck', [20, 0, -6], { materials: 'rws', anchors: points('10,-4'), piers: [pier(10, -4)], zones: [[-2, 0.5, 22, 5]] },
    (d) => steel([10, -4], d.slice(1, 5))),
  level('fork', 'pickup', [22, 0, -5], { materials: 'rw', road: points('0,0 4,0 8,0 11,0 14,0 18,0 22,0'), anchors: points('6,-3 16,-3'), piers: [pier(6, -3), pier(16, -3)], zones: [[8.5, -5, 13.5, -1.5]] },
    (d) => [...steel([6, -3], d.slice(1, 3)), ...steel([16, -3], d.slice(4, 6)), ...draw('w8,0 11,2 14,0;w11,2 11,0')]),
  level('arch', 'truck', [24, 0, -4], { materials: 'rws', zones: [[1, -4, 23, -0.5]] }, (d) => lattice(d, curve(d, 0, 5))),
  level('strut', 'truck', [19, 0, -4], { materials: 'rws', road: points('0,0 4,1 8,2 11,2 15,1 19,0'), anchors: points('0,-3 19,-3'), zones: [[7, -4, 12, 1.5]] },
    () => draw('s0,-3 4,1;s19,-3 15,1;s0,0 3,4 8,5 11,5 16,4 19,0;s3,4 4,1;s16,4 15,1;s4,1 8,5 8,2;s15,1 11,5 11,2;s8,5 11,2')),
  level('hybrid', 'truck', [27, 0, -6], { materials: 'rws', road: points('0,0 3,0 7,0 11,0 15,0 19,0 23,0 27,0'), anchors: points('7,-4'), piers: [pier(7, -4)], zones: [[13, -6, 26, -0.5]] },
    (d) => [...steel([7, -4], d.slice(1, 4)), ...warren(d.slice(3), 4)]),
  level('stay', 'truck', [24, 0, -4], { anchors: points('12,0'), piers: [pier(12, 0)], zones: [[1, -4, 10, -0.5], [14, -4, 23, -0.5]] },
    (d) => mast([12, 0], 6, [d[0], d[1], d[2], d[4], d[5], d[6]])),
  level('fork', 'tanker', [30, 0, -7], { road: points('0,0 3,0 7,0 11,0 15,0 19,0 23,0 27,0 30,0'), anchors: points('7,-5 23,-5'), piers: [pier(7, -5), pier(23, -5)], zones: [[11, -7, 19, -1]] },
    (d) => [...steel([7, -5], d.slice(1, 4)), ...steel([23, -5], d.slice(5, 8)), ...draw('s11,0 15,3 19,0;s15,3 15,0')]),
];

// prettier-ignore
const WATERFALL = [
  level('arch', 'pickup', [17, 0, -7], { materials: 'rw', road: points('0,0 3,0 7,0 10,0 14,0 17,0'), anchors: points('0,-5 17,-5'), zones: [[-2, 0.5, 19, 5]] },
    () => draw('w0,-5 3,-3 7,-2 10,-2 14,-3 17,-5;w0,0 3,-3 3,0 7,-2 7,0;w17,0 14,-3 14,0 10,-2 10,0;w7,-2 10,0')),
  level('strut', 'truck', [19, 0, -8], { materials: 'rws', anchors: points('3,-5'), road: points('0,0 3,0 7,0 11,0 15,0 19,0'), piers: [[0, 3, -5]], zones: [[12, -8, 19, -0.5]] },
    (d) => [...steel([3, -5], d.slice(1, 4).slice(0, 2)), ...warren(d.slice(2), 3)]),
  level('truss', 'truck', [21, 0, -8], { materials: 'rwc', road: points('0,0 4,0 7,0 10.5,0 14,0 17,0 21,0'), zones: [[-2, 0.5, 23, 5]] },
    () => draw('c0,0 4,-2.5 7,-3.5 10.5,-4 14,-3.5 17,-2.5 21,0;w4,-2.5 4,0;w7,-3.5 7,0;w10.5,-4 10.5,0;w14,-3.5 14,0;w17,-2.5 17,0;c4,0 7,-3.5 10.5,0 14,-3.5 17,0;c4,-2.5 7,0 10.5,-4 14,0 17,-2.5')),
  level('arch', 'truck', [24, 0, -9], { materials: 'rws', anchors: points('0,-6 24,-6'), zones: [[-2, 0.5, 26, 5]] }, (d) => lattice(d, curve(d, -6, -1.5))),
  level('stay', 'truck', [26, 0, -7], { materials: 'rwc', road: points('0,0 3,0 7,0 11,0 15,0 19,0 23,0 26,0'), anchors: points('13,8') },
    (d) => cable([13, 8], d.slice(1, -1))),
  level('hybrid', 'tanker', [28, 0, -8], { materials: 'rws', anchors: points('3,-5 25,-5'), piers: [[0, 3, -5], [25, 28, -5]], zones: [[9, -8, 19, -1]] },
    (d) => [...steel([3, -5], d.slice(1, 3)), ...steel([25, -5], d.slice(5, 7)), ...warren(d.slice(2, 6), 3)]),
  level('arch', 'truck', [32, 0, -7], { anchors: points('0,-4 32,-4'), zones: [[6, -7, 26, -0.5]] },
    (d) => [...draw('s0,-4 4,0;s32,-4 28,0'), ...lattice(d.slice(1, -1), curve(d.slice(1, -1), 0, 6))]),
  level('fork', 'truck', [23, 0, -11], { road: points('0,0 4,0 8,0 11.5,0 15,0 19,0 23,0'), anchors: points('8.5,-9 14.5,-9'), piers: [pier(11.5, -9, 3.5)], zones: [[-2, 0.5, 25, 5]] },
    (d) => [...draw('s8.5,-9 11.5,-4 14.5,-9'), ...steel([11.5, -4], d.slice(1, -1))]),
];

// prettier-ignore
const CANYON = [
  level('stay', 'pickup', [28, 0, -12], { ...dry, anchors: points('-7,0 35,0') },
    (d) => [...mast(d[0], 7, [[-7, 0], ...d.slice(1, 4)]), ...mast(d[7], 7, [[35, 0], ...d.slice(4, 7)])]),
  level('suspension', 'pickup', [32, 0, -12], { ...dry, materials: 'rwc', anchors: points('0,10 32,10') }, (d) => suspension(d, curve(d, 10, 2))),
  level('arch', 'truck', [36, 0, -13], { ...dry, materials: 'rws', anchors: points('0,-7 36,-7'), zones: [[-2, 0.5, 38, 5]] }, (d) => lattice(d, curve(d, -7, -2))),
  level('stay', 'pickup', [38, 0, -13], { ...dry, road: points('0,0 3,0 7,0 11,0 15,0 19,0 23,0 27,0 31,0 35,0 38,0'), anchors: points('19,0'), piers: [pier(19, 0, 1.5)] },
    (d) => mast(d[5], 8, [...d.slice(0, 5), ...d.slice(6)])),
  level('hybrid', 'sedan', [31, 0, -12], { ...dry, road: points('0,0 4,0 8,0 12,0 16,0 20,0 24,0 27,0 31,0'), anchors: points('-8,0 31,-7'), zones: [[22, 0.5, 34, 6]] },
    (d) => [...mast(d[0], 8, [[-8, 0], ...d.slice(1, 5)]), ...draw('s31,-7 27,0'), ...warren(d.slice(4, 8), -3)]),
  level('suspension', 'pickup', [35, 0, -13], { ...dry, road: points('0,0 4,0 8,0 12,0 16,0 19,0 23,0 27,0 31,0 35,0'), anchors: points('-9,0 44,0') },
    (d) => [...mast(d[0], 8, [[-9, 0]]), ...mast(d[9], 8, [[44, 0]]), ...suspension(d, curve(d, 8, 1))]),
  level('fork', 'tanker', [40, 0, -14], { ...dry, anchors: points('10,-5 30,-5'), piers: [pier(10, -5, 1.5), pier(30, -5, 1.5)] },
    (d) => [...steel([10, -5], d.slice(1, 5)), ...steel([30, -5], d.slice(6, 10)), ...draw('s16,0 20,3 24,0;s20,3 20,0')]),
  level('hybrid', 'pickup', [44, 0, -14], { ...dry, anchors: points('0,-5 44,-5 -2,13 46,13') },
    (d) => [...draw('s0,-5 4,0;s44,-5 40,0'), ...cable([-2, 13], d.slice(2, 5)), ...cable([46, 13], d.slice(7, 10)), ...warren(d.slice(4, 8), 4)]),
];

// prettier-ignore
const MOUNTAIN = [
  level('truss', 'truck', [16, 4, -6], { materials: 'rws' }, (d) => warren(d, 3)),
  level('strut', 'truck', [24, -3, -10], { materials: 'rws', anchors: points('0,-6 24,-7') },
    (d) => [...steel([0, -6], [d[1]]), ...steel([24, -7], [d[5]]), ...warren(d.slice(1, 6), 3), ...draw('s0,0 6,2;s24,-3 18,1')]),
  level('fork', 'tanker', [24, 3, -7], { anchors: points('12,-3'), piers: [pier(12, -3, 1.5)] },
    (d) => [...steel([12, -3], d.slice(2, 5)), ...warren(d.slice(0, 3), 3), ...warren(d.slice(4), 3)]),
  level('stay', 'pickup', [20, 3, -6], { ...dry, anchors: points('27,3'), zones: [[1, -6, 19, -0.5]] }, (d) => mast(d[5], 8, [[27, 3], ...d.slice(1, 5)])),
  level('arch', 'tanker', [32, -4, -13], { anchors: points('0,-7 32,-11'), zones: [[-2, 1, 34, 6]] }, (d) => lattice(d, curve(d, -7, -2))),
  level('hybrid', 'tanker', [28, 7, -6], { ...dry, anchors: points('8,-2 20,13'), piers: [pier(8, -2, 1.5)] },
    (d) => [...steel([8, -2], d.slice(1, 4)), ...cable([20, 13], d.slice(4, 7))]),
  level('suspension', 'pickup', [40, -5, -12], { anchors: points('0,12 40,7') }, (d) => suspension(d, curve(d, 12, 2))),
  level('hybrid', 'truck', [48, 6, -9], { anchors: points('16,-3 56,6 48,1 26,15'), piers: [pier(16, -3, 1.5)], zones: [[24, -9, 42, 1]] },
    (d) => [...warren(d.slice(0, 4), 3), ...steel([16, -3], d.slice(3, 6)), ...cable([26, 15], d.slice(6, 9)), ...mast(d[12], 8, [[56, 6], ...d.slice(9, 11)]), ...steel([48, 1], [d[11]])]),
];

export const SKETCHES = [...CITY, ...RIVER, ...WATERFALL, ...CANYON, ...MOUNTAIN];
