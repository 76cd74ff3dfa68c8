import { times } from '../../../../stage/times.js';
import { box, disc, dome, INK, inked, line, poly, put, star, WHITE, type Art } from './shapes.js';
import { HEN } from './vehicles.js';

const sign = (board: Art, ...marks: Art[]) => [
  inked(0.03, box('#d9c2a3', -0.06, -0.5, 0.12, 2)),
  put([inked(0.035, board), marks], 0, 1.9),
];

const chevrons = (paint: string) =>
  [-0.3, 0.15].map((x) => line(paint, 0.14, x, 0.23, x + 0.22, 0, x, -0.23));

/** Stands before a ramp. */
export const SPEED_UP_SIGN = sign(box('#1f7ae0', -0.7, -0.45, 1.4, 0.9, 0.15), chevrons(WHITE));

/** Stands before a crest that throws the egg. */
export const SLOW_DOWN_SIGN = sign(
  poly('#ffd21f', 0.18, -0.8, -0.5, 0, 0.9, 0.8, -0.5),
  line(INK, 0.14, 0, 0.36, 0, 0.02),
  disc(INK, 0, -0.24, 0.085),
);

export const BEST_FLAG = [
  inked(0.03, box(WHITE, -0.05, -0.3, 0.1, 3.9), disc('#ffd21f', 0, 3.65, 0.13)),
  inked(
    0.035,
    poly(
      ['#9a5cff', '#6a35d9'],
      0.1,
      0.05,
      3.45,
      0.8,
      3.52,
      1.65,
      3.35,
      1.35,
      2.95,
      1.65,
      2.45,
      0.8,
      2.55,
      0.05,
      2.45,
    ),
  ),
  put(
    poly('#ffe14a', 0.03, -0.3, -0.24, -0.4, 0.24, -0.16, 0.02, 0, 0.32, 0.16, 0.02, 0.4, 0.24, 0.3, -0.24),
    0.68,
    2.98,
  ),
];

/** Where the egg came from. */
export const HEN_HOUSE = [
  [-0.9, 0.9].map((x) => box('#7d4a2b', x - 0.08, -0.3, 0.16, 1.2)),
  poly(['#f0594a', '#c93a38'], 0, -1.15, 0.7, -1.15, 2.2, 0, 3, 1.15, 2.2, 1.15, 0.7),
  times(5, (index) => box('#b53035', index * 0.4 - 0.82, 0.7, 0.03, 1.6)),
  line('#fff1d6', 0.22, -1.4, 2.1, 0, 3.1, 1.4, 2.1),
  [dome('#fff1d6', 0, 0.8, 0.6, 1.25), dome('#54303a', 0, 0.8, 0.48, 1.12), disc('#fff1d6', 0, 2.42, 0.16)],
  put(HEN, -0.03, 1.02, 1.25),
  line('#fff1d6', 0.18, -1.25, 0.72, 1.25, 0.72),
];

/** Of radius 1. */
export const COIN = [
  disc('#a85f0a', 0, 0, 1),
  disc(['#ffee70', '#ffb814'], 0, 0, 0.89),
  disc(['#f0a010', '#ffcf33'], 0, 0, 0.66),
  star('#fff7b8', 0.52),
];
