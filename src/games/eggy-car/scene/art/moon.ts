import { times } from '../../../../stage/times.js';
import { boulder, crystals, peak, plain, range, scatter, stars, type Scenery } from './scenery.js';
import { box, curve, disc, dome, INK, line, poly, put, star, WHITE } from './shapes.js';

const earth = [
  [1.5, 1.25].map((halo) => disc('#6fb8ff22', 0, 0, 1.3 * halo)),
  disc(['#55b8ff', '#2a62d9'], 0, 0, 1.3),
  poly(
    '#6fdb7a',
    0.2,
    -0.9,
    0.75,
    -0.1,
    1.05,
    0.1,
    0.5,
    -0.35,
    0.15,
    -0.1,
    -0.4,
    -0.45,
    -0.95,
    -0.7,
    -0.1,
    -1.1,
    0.2,
  ),
  poly('#6fdb7a', 0.2, 0.5, 0.7, 1.1, 0.45, 1.15, -0.3, 0.65, -0.7, 0.4, -0.1),
  [line('#ffffffc0', 0.14, -0.2, 0.75, 0.55, 0.75), line('#ffffffc0', 0.14, -0.9, -0.45, -0.05, -0.45)],
];

const ringed = [
  line('#ffd9a1', 0.1, ...curve(0, 0, 1.15, 0.28, 0, 0.5)),
  disc(['#ffb35c', '#e8637a'], 0, 0, 0.62),
  line('#ffd9a1', 0.1, ...curve(0, 0, 1.15, 0.28, 0.5, 1)),
];

const saucer = [
  dome('#9ff0e8', 0, 0.08, 0.35),
  disc('#a99fd9', 0, 0, 0.8, 0.2),
  [-0.4, 0, 0.4].map((x) => disc('#ffe14a', x, -0.02, 0.06)),
];
const comet = [poly('#8f7fe0', 0, 0, 0.07, 1.9, 0.8, 0.05, -0.07), star('#fff3c2', 0.2)];

const rocket = [
  poly('#f2483a', 0.15, -1.1, -0.6, -0.85, 0.9, 0, 1.6, 0.85, 0.9, 1.1, -0.6, 0, 0.6),
  disc([WHITE, '#b5b8db'], 0, 2, 0.62, 1.7),
  poly('#f2483a', 0.1, -0.5, 3.05, 0, 4, 0.5, 3.05),
  [disc('#7a7fa8', 0, 2.3, 0.33), disc('#6fe0ff', 0, 2.3, 0.24)],
];

const alien = [
  [-1, 1].map((side) => [
    line('#7ae85c', 0.05, side * 0.15, 0.9, side * 0.32, 1.4),
    disc('#ffe14a', side * 0.32, 1.4, 0.09),
  ]),
  line('#7ae85c', 0.13, 0.3, 0.45, 0.68, 0.85),
  box(['#8ff56b', '#45b85a'], -0.42, -0.5, 0.84, 1.6, 0.45),
  [disc(WHITE, -0.05, 0.72, 0.22), disc(INK, -0.11, 0.72, 0.1), dome(INK, -0.05, 0.38, 0.14, -0.12)],
];

const dish = [
  poly('#8a8cb8', 0, -0.5, -0.7, 0, 1.5, 0.5, -0.7),
  put(
    [
      dome([WHITE, '#a9acd1'], 0, 0.5, 1, -0.6),
      line('#d6d9f0', 0.06, 0, 0.5, 0, 1.15),
      disc('#ff5c8a', 0, 1.2, 0.11),
    ],
    0,
    1.4,
    1,
    0.6,
  ),
];

const base = [
  dome('#7fd9f0', 0, -0.1, 0.85),
  dome('#5f5aa8', 1.1, -0.1, 0.5),
  line('#5f5aa8', 0.05, 1.1, 0, 1.1, 1.1),
  times(3, (index) => box('#fff3a6', index * 0.35 - 0.45, 0.15, 0.2, 0.14)),
];
const crater = (rim: string, floor: string) => [
  poly(rim, 0.1, -1.2, -0.3, -0.7, 0.3, 0.7, 0.3, 1.2, -0.3),
  disc(floor, 0, 0.22, 0.62, 0.1),
];
const hollow = [disc('#8f89bd', 0, -0.06, 0.62, 0.42), disc('#4a4480', 0, 0, 0.56, 0.37)];

export const moon = (): Scenery => ({
  sky: ['#0a0826', '#241a5e', '#8a3f9e'],
  heavens: [stars(220), earth, put(ringed, -4.2, -0.9, 0.7, 0.35)],
  layers: [
    scatter(7, 4, 12, (index) => (index % 2 ? put(saucer, 0, 0, 1, 0.2) : comet)),
    [
      scatter(9, -1.6, -0.7, () => peak(['#5a449e', '#74449e'], ['#40337f', '#663f96'])),
      plain('#74449e', -1.9),
    ],
    range(
      ['#4f4596', '#463a85'],
      0.5,
      0.6,
      1,
      [crater('#4f4596', '#372f75'), base, crater('#4f4596', '#372f75')],
      12,
    ),
    range(
      ['#6b64ad', '#554c96'],
      -0.5,
      0.5,
      6,
      [crater('#6b64ad', '#4a4288'), put(crystals('#a85fd1', '#d18ff0'), 0, 0, 0.55)],
      16,
    ),
  ],
  road: '#ece9fa',
  verge: '#b8b3db',
  strata: ['#7d77ad', '#6b649e', '#5a538c', '#4a4378', '#3a3463'],
  pit: { wall: '#1c1740', liquid: '#7ae83c', foam: '#e3ffa8' },
  dust: ['#ece9fa', '#b8b3db'],
  landmarks: [
    crystals('#f05fc2', '#ffb3ea'),
    rocket,
    boulder('#8f89bd', '#c4c0e3'),
    alien,
    dish,
    put(crystals('#2fd1d6', '#a8fff5'), 0, 0, 1.4),
  ],
  tufts: [put(crater('#d1cded', '#9a94c4'), 0, 0.1, 0.4), put(boulder('#9a94c4', '#d1cded'), 0, 0.08, 0.22)],
  buried: [hollow, put(crystals('#f05fc2', '#ffb3ea'), 0, 0, 0.55), hollow, put(saucer, 0, 0, 0.9)],
});
