import { times } from '../../../../stage/times.js';
import {
  blades,
  bone,
  boulder,
  cloud,
  crystals,
  fishBones,
  plain,
  range,
  scatter,
  sun,
  type Scenery,
} from './scenery.js';
import { box, curve, disc, line, poly, put, spokes, type Art, type Paint } from './shapes.js';

const mesa = (paint: Paint, shade: Paint, band: string): Art => [
  poly(paint, 0.15, -4.6, -2, -2.1, 1.3, -1.8, 3.5, 0.6, 3.5, 0.75, 2.9, 1.7, 2.9, 2, 1.3, 4.6, -2),
  poly(shade, 0, -4.4, -2, -2.08, 1.3, -1.8, 3.42, -1.1, 3.46, -1.25, 1.2, -2.3, -2),
  line(band, 0.1, -0.9, 2.5, 1.5, 2.5),
  line(band, 0.14, -1, 1.7, 1.1, 1.7),
];

const spire = (paint: Paint): Art => [
  poly(paint, 0.15, -2, -2, -0.5, 0.8, -0.25, 2.6, 0.25, 2.6, 0.55, 0.8, 2, -2),
  poly(paint[0]!, 0.2, -0.65, 2.5, -0.45, 3.15, 0.55, 3.05, 0.65, 2.5),
];

const arch = (paint: Paint) =>
  poly(paint, 0, ...curve(0, -1.5, 3, 4.4, 0, 0.5, 16), ...curve(0.15, -1.5, 1.8, 3.6, 0.5, 0, 16));

const saguaro = (paint: string, light = paint): Art => [
  line(paint, 0.36, 0, 1.1, -0.6, 1.15, -0.7, 1.4, -0.7, 2),
  line(paint, 0.36, 0, 1.55, 0.6, 1.6, 0.7, 1.85, 0.7, 2.4),
  line(paint, 0.56, 0, -0.6, 0, 2.8),
  line(light, 0.09, 0.1, 0, 0.1, 2.8),
  line(light, 0.07, 0.75, 1.9, 0.75, 2.4),
];

const pricklyPear = [
  [
    disc('#3d9960', 0, 0.3, 0.36, 0.55),
    disc('#55b56e', -0.38, 0.9, 0.25, 0.33),
    disc('#55b56e', 0.35, 1, 0.28, 0.36),
  ],
  put([spokes(5, disc('#ff5c8a', 0, 0.11, 0.08)), disc('#ffe14a', 0, 0, 0.06)], 0.42, 1.4),
];

const waterTower = [
  line('#7d4a2b', 0.12, -0.8, -0.8, -0.55, 2, 0.7, 0.4),
  line('#7d4a2b', 0.12, 0.8, -0.8, 0.55, 2, -0.7, 0.4),
  box(['#c9844a', '#a8653a'], -0.8, 2, 1.6, 1.3, 0.1),
  [2.25, 2.95].map((y) => box('#6b4a45', -0.82, y, 1.64, 0.08)),
  poly('#3f9aa8', 0.06, -1, 3.25, 0, 3.9, 1, 3.25),
];

const wagonWheel = put(
  [
    spokes(8, line('#8a5230', 0.07, 0, 0, 0, 0.6)),
    line('#a8653a', 0.12, ...curve(0, 0, 0.62, 0.62, 0, 1, 16)),
  ],
  0,
  0.35,
);

const ammonite = line(
  '#f5cf9e',
  0.09,
  ...times(22, (step) => [Math.cos(step * 0.65) * step * 0.024, Math.sin(step * 0.65) * step * 0.024]).flat(),
);

export const canyon = (): Scenery => ({
  sky: ['#1e9fd1', '#72d3de', '#ffefc7'],
  heavens: sun('#ffffff', 0.9),
  layers: [
    scatter(12, 4.5, 13, () => cloud('#ffffff', '#c4ecf0')),
    [
      scatter(9, -0.6, 0.4, () => mesa(['#e3a9a0', '#fbe0bd'], ['#cf9aa0', '#f7d9ba'], '#eebfae')),
      plain('#fbe0bd', -1.2),
    ],
    [
      scatter(8, -0.6, 0, (index) => {
        const rock = ['#e2825a', '#f7c48f'] as const;
        return [mesa(rock, ['#c46a55', '#f0b888'], '#f0a070'), spire(rock), arch(rock)][index % 3]!;
      }),
      plain('#f7c48f', -1.2),
    ],
    range(
      ['#eba865', '#f5c88a'],
      -0.2,
      0.5,
      3,
      [put(saguaro('#a3a05f'), 0, 0, 0.35), put(boulder('#d98f5a', '#e8a870'), 0, 0, 0.5)],
      17,
    ),
  ],
  road: '#ffe6a1',
  verge: '#f0b04f',
  strata: ['#c4502f', '#de7a42', '#a83f2e', '#c45f38', '#7d2f2b'],
  pit: { wall: '#57222a', liquid: '#1fb5a8', foam: '#c2fff0' },
  dust: ['#ffe6a1', '#f5c27a'],
  landmarks: [
    saguaro('#2f8f5a', '#63c47a'),
    boulder('#b5553a', '#d97a4f'),
    pricklyPear,
    waterTower,
    put(saguaro('#3d9960', '#74d187'), 0, 0, 0.7),
    wagonWheel,
  ],
  tufts: [blades('#b59a45'), put(boulder('#cf7a45', '#e8a060'), 0, 0.08, 0.22), blades('#8fa34f')],
  buried: [ammonite, bone('#ffe9c7'), fishBones('#f5cf9e'), put(crystals('#f0a81f', '#ffe066'), 0, 0, 0.55)],
});
