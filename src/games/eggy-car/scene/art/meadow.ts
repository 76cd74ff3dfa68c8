import { blades, bone, cloud, fishBones, peak, plain, range, scatter, sun, type Scenery } from './scenery.js';
import { box, disc, dome, INK, line, poly, put, spokes, WHITE, type Art } from './shapes.js';

const tree = (dark: string, leaf: string, light: string, fruit: string): Art => [
  poly('#7d4a2b', 0, -0.28, -0.8, -0.14, 2, 0.14, 2, 0.28, -0.8),
  line('#7d4a2b', 0.14, 0, 1.1, 0.6, 1.9),
  [disc(dark, -0.85, 2.35, 0.85), disc(dark, 0.85, 2.4, 0.85), disc(dark, 0, 2.6, 1)],
  [disc(leaf, -0.55, 2.75, 0.8), disc(leaf, 0.85, 2.65, 0.72), disc(leaf, 0.15, 3.2, 0.95)],
  disc(light, 0.45, 3.55, 0.45, 0.35),
  [disc(fruit, -0.7, 2.6, 0.12), disc(fruit, 0.1, 2.9, 0.12), disc(fruit, 0.95, 2.45, 0.12)],
];

const sunflower = [
  line('#3f9a35', 0.07, 0, -0.4, 0, 1.3),
  put(disc('#3f9a35', 0, 0, 0.22, 0.09), 0.18, 0.65, 1, 0.6),
  put([spokes(9, disc('#ffd21f', 0, 0.27, 0.09, 0.15)), disc('#7d4a2b', 0, 0, 0.18)], 0, 1.4),
];

const sheep = [
  [-0.3, 0.3].map((x) => line('#54404a', 0.11, x, -0.4, x, 0.4)),
  put(
    [spokes(8, disc('#fff6e6', 0, 0.26, 0.2)), disc('#fff6e6', 0, 0, 0.3), disc('#fff6e6', 0.3, 0, 0.34)],
    -0.1,
    0.68,
  ),
  disc('#54404a', -0.55, 0.82, 0.24, 0.19),
  [disc(WHITE, -0.6, 0.87, 0.07), disc(INK, -0.62, 0.87, 0.035), disc('#fff6e6', -0.48, 1.02, 0.14, 0.1)],
];

const fence = [
  [0.35, 0.7].map((y) => box('#e8c99a', -1.1, y, 2.2, 0.12)),
  [-0.9, -0.3, 0.3, 0.9].map((x) =>
    put(poly('#fff1d6', 0, -0.1, -0.8, -0.1, 0.9, 0, 1.05, 0.1, 0.9, 0.1, -0.8), x, 0),
  ),
];

const windmill = [
  poly('#fbe3b0', 0, -0.45, -0.3, -0.26, 1.5, 0.26, 1.5, 0.45, -0.3),
  dome('#d9744a', 0, 1.5, 0.34, 0.4),
  put(spokes(4, [line('#b5693f', 0.05, 0, 0, 0, 1.2), box('#fff6d9', 0.02, 0.3, 0.26, 0.9)]), 0, 1.5, 1, 0.6),
];

const farm = [
  box('#e07a52', -0.5, -0.3, 1, 0.85),
  poly('#a85a45', 0, -0.62, 0.5, -0.3, 0.95, 0.3, 0.95, 0.62, 0.5),
  box('#fbe3b0', -0.15, 0, 0.3, 0.38),
  line('#fbe3b0', 0.4, 0.85, -0.2, 0.85, 0.95),
];

const balloon = [
  poly('#c7603f', 0, -0.42, -0.42, 0, -0.9, 0.42, -0.42),
  disc('#f2594b', 0, 0, 0.62, 0.68),
  disc('#fff1c2', 0, 0, 0.38, 0.68),
  disc('#f2594b', 0, 0, 0.14, 0.68),
  box('#9c5a35', -0.12, -1.1, 0.24, 0.2, 0.05),
];

const poplar = (paint: string) => [line(paint, 0.07, 0, -0.2, 0, 0.4), disc(paint, 0, 0.62, 0.22, 0.48)];
const copse = [
  disc('#86a845', 0, 0.3, 0.55),
  disc('#93b44b', 0.6, 0.15, 0.42),
  disc('#93b44b', -0.5, 0.1, 0.36),
];
const bird = line('#b8553a', 0.06, -0.3, 0.08, -0.13, 0.13, 0, 0, 0.13, 0.13, 0.3, 0.08);
const flower = (paint: string) => [
  line('#3f9a35', 0.04, 0, 0, 0, 0.3),
  put([spokes(5, disc(paint, 0, 0.08, 0.06)), disc('#ffc21f', 0, 0, 0.05)], 0, 0.34),
];

export const meadow = (): Scenery => ({
  sky: ['#ff7a3d', '#ffb443', '#fff0a0'],
  heavens: sun('#fffbd9', 1.25),
  layers: [
    [
      scatter(15, 4, 13, () => cloud('#fff0cf', '#ffcf94')),
      scatter(4, 4.5, 10, () => balloon),
      scatter(6, 4.5, 11, () => [bird, put(bird, 0.8, 0.35, 0.75)]),
    ],
    [
      scatter(10, -0.9, 0.1, () => peak(['#f7a06b', '#ffdf9a'], ['#e88a68', '#ffd794'])),
      plain('#ffdf9a', -1.2),
    ],
    range(
      ['#d9bd55', '#f2dc85'],
      0.9,
      0.8,
      2,
      [windmill, poplar('#b5a848'), poplar('#b5a848'), farm, poplar('#b5a848')],
      20,
    ),
    range(['#a3bf4f', '#c9d470'], -0.3, 0.7, 5, [copse, poplar('#7a9e42'), poplar('#86a845')], 21),
  ],
  road: '#9be24a',
  verge: '#43a832',
  strata: ['#9a5a32', '#874b2c', '#733e28', '#603324', '#4e2a21'],
  pit: { wall: '#3f231f', liquid: '#2fa8d9', foam: '#bdf0ff' },
  dust: ['#fff1d6', '#e8c99a'],
  landmarks: [
    tree('#2f8a3c', '#48ad3f', '#74cc4f', '#f2483a'),
    fence,
    [put(sunflower, -0.6, 0, 0.8), sunflower, put(sunflower, 0.65, 0, 0.7)],
    sheep,
    tree('#d9567a', '#ff8fa8', '#ffc2cf', WHITE),
    [
      disc('#2f8a3c', -0.45, 0.1, 0.6),
      disc('#48ad3f', 0.25, 0.2, 0.75),
      disc('#74cc4f', 0.45, 0.55, 0.28, 0.2),
    ],
  ],
  tufts: [blades('#5fc23a'), flower(WHITE), blades('#43a832'), flower('#ff7a9c')],
  buried: [
    bone('#e8cfa6'),
    fishBones('#c9a277'),
    [
      line('#f29a94', 0.16, -0.5, 0, -0.25, 0.14, 0, -0.04, 0.25, 0.12, 0.45, 0.25),
      disc(INK, 0.46, 0.28, 0.03),
    ],
  ],
});
