import { TURN } from '../../../../stage/motion.js';
import { times } from '../../../../stage/times.js';
import {
  boulder,
  crystals,
  fishBones,
  peak,
  plain,
  range,
  scatter,
  stars,
  sun,
  type Scenery,
} from './scenery.js';
import { box, disc, dome, INK, line, poly, put, WHITE, type Art } from './shapes.js';

const pine = (paint: string, snow: string): Art => [
  box('#5a4050', -0.16, -0.8, 0.32, 1.6),
  times(3, (tier) =>
    put(
      [
        poly(paint, 0.14, -1.3, 0, 0, 1.8, 1.3, 0),
        poly(snow, 0.12, -0.85, 0.62, 0, 1.82, 0.85, 0.62, 0.35, 0.78, 0, 0.5, -0.35, 0.78),
      ],
      0,
      0.5 + tier * 0.95,
      1 - tier * 0.2,
    ),
  ),
];

const farPine = (paint: string) =>
  poly(paint, 0, -0.4, -0.2, -0.14, 0.5, -0.27, 0.5, 0, 1.25, 0.27, 0.5, 0.14, 0.5, 0.4, -0.2);

const snowman = [
  line('#6b4a45', 0.06, -0.95, 1.35, 0, 0.85, 0.9, 1.4),
  [disc([WHITE, '#c2d9f7'], 0, 0.35, 0.65), disc([WHITE, '#dbe9fc'], 0, 1.25, 0.42)],
  line('#f2483a', 0.15, -0.3, 0.92, 0.3, 0.92, 0.38, 0.55),
  poly('#ff8a1f', 0, -0.1, 1.3, -0.62, 1.2, -0.1, 1.15),
  [
    disc(INK, -0.2, 1.39, 0.045),
    disc(INK, 0.06, 1.39, 0.045),
    box(INK, -0.4, 1.56, 0.8, 0.08),
    box(INK, -0.25, 1.6, 0.5, 0.4, 0.05),
  ],
];

const penguin = [
  [
    disc('#2b2f55', 0, 0.45, 0.4, 0.68),
    disc(WHITE, -0.1, 0.36, 0.26, 0.45),
    line('#2b2f55', 0.13, 0.25, 0.65, 0.55, 0.95),
  ],
  [
    disc(WHITE, -0.12, 0.88, 0.09),
    disc(INK, -0.14, 0.88, 0.04),
    poly('#ffab1a', 0, -0.26, 0.86, -0.52, 0.77, -0.26, 0.72),
  ],
];

const igloo = [
  poly([WHITE, '#b5d1f5'], 0, ...dome('', 0, -0.5, 1.5, 2).points),
  [line('#a3c2ed', 0.04, -1.3, 0.4, 1.3, 0.4), line('#a3c2ed', 0.04, -1, 0.95, 1, 0.95)],
  [dome('#dbe9fc', -0.3, -0.5, 0.7, 1.35), dome('#ffc85c', -0.3, -0.5, 0.48, 1.12)],
];

const cabin = [
  box('#6a5fa8', -0.45, -0.3, 0.9, 0.8),
  poly('#e3e6ff', 0.05, -0.65, 0.45, 0, 1, 0.65, 0.45),
  box('#ffdf7a', -0.12, 0.1, 0.24, 0.24),
];

/** A curtain of light: upright strips that fade towards the top. */
const aurora = (colour: string, y: number, phase: number) =>
  times(275, (step) => {
    const hem = (at: number) =>
      y + Math.sin((at / 275) * TURN * 2.2 + phase) * 1.1 + Math.sin(at * 0.13) * 0.25;
    const x = step * 0.16 - 26;
    return poly(
      [`${colour}00`, `${colour}85`],
      0,
      x,
      hem(step),
      x + 0.16,
      hem(step + 1),
      x + 0.16,
      hem(step + 1) + 3,
      x,
      hem(step) + 3,
    );
  });

export const glacier = (): Scenery => ({
  sky: ['#141c5c', '#4a4fb0', '#ffb8cf'],
  heavens: [stars(130), aurora('#4fffc2', -0.4, 0), aurora('#b58aff', 3.6, 2), sun('#f2f7ff', 0.65)],
  layers: [
    [],
    [
      scatter(11, -0.9, 0.2, () => peak(['#9a94e0', '#e8bfe0'], ['#7773c9', '#d6b3de'], '#fbefff')),
      plain('#e8bfe0', -1.2),
    ],
    range(
      ['#a9aef0', '#c9c2f0'],
      0.6,
      0.7,
      4,
      [farPine('#7a7fd1'), farPine('#8a8cdb'), farPine('#7a7fd1'), farPine('#8a8cdb'), cabin],
      45,
    ),
    range(['#8fa6e8', '#a9bdf2'], -0.5, 0.6, 7, [put(farPine('#4f68b5'), 0, 0, 1.3), farPine('#6079c4')], 34),
  ],
  road: WHITE,
  verge: '#d1e8ff',
  strata: ['#5fbfed', '#45a3e0', '#3585cf', '#2c68b5', '#254f99'],
  pit: { wall: '#1a2f6b', liquid: '#38d6e8', foam: WHITE },
  dust: [WHITE, '#d1e8ff'],
  landmarks: [
    pine('#1c6b70', '#f2f9ff'),
    snowman,
    put(pine('#27857d', '#f2f9ff'), 0, 0, 0.75),
    [penguin, put(penguin, 0.9, 0, 0.6)],
    igloo,
    pine('#1c6b70', '#f2f9ff'),
    crystals('#6fd1f5', '#c9f5ff'),
  ],
  tufts: [
    dome(WHITE, 0, 0, 0.4, 0.25),
    put(crystals('#8fdcf5', '#dbf9ff'), 0, 0, 0.3),
    put(boulder('#7a8cc4', WHITE), 0, 0.08, 0.25),
  ],
  buried: [
    fishBones('#c9f0ff'),
    put(crystals('#8fdcf5', '#dbf9ff'), 0, 0, 0.6),
    [
      disc('#ff9a5c', 0, 0, 0.42, 0.25),
      poly('#ff9a5c', 0.04, -0.3, 0, -0.7, 0.25, -0.7, -0.25),
      disc(INK, 0.22, 0.05, 0.04),
    ],
  ],
  flakes: [WHITE, '#dbe9fc'],
});
