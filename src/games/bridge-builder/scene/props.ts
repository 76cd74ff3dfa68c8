import {
  BoxGeometry,
  ConeGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  PlaneGeometry,
  SphereGeometry,
  type BufferGeometry,
} from 'three';
import type { Part, Triple } from '../../../stage/model.js';
import { noise } from '../../../stage/noise.js';
import { times } from '../../../stage/times.js';
import type { Setting } from '../rules/crossing.js';
import { DARK, GLASS, PALETTES, RED, WHITE } from './palettes.js';

const BARK = 0x7d5434;
const WALLS = [0xffb08a, 0xffe09a, 0x9fe0d6, 0xfff8ec, 0xffa9ae, 0xb4ccf7];

/** A maker of parts. Its shape is given flat faces once, since a scene has a thousand parts. */
function piece(source: BufferGeometry) {
  const shape = (source.index ? source.toNonIndexed() : source).deleteAttribute('uv');
  shape.computeVertexNormals();
  return (colour: number, at: Triple, scale: Triple | number, turn?: Triple): Part => ({
    shape,
    colour,
    at,
    scale,
    turn,
  });
}

export const box = piece(new BoxGeometry());
export const lump = piece(new IcosahedronGeometry(1));
export const cone = piece(new ConeGeometry(1, 1, 6, 1, true));
export const drum = piece(new CylinderGeometry(1, 1, 1, 10));
const pane = piece(new PlaneGeometry());
export const ball = piece(new SphereGeometry(1, 10, 6));

/** Moves and scales a prop that was modelled at the origin. */
export function placed(parts: readonly Part[], [x, y, z]: Triple, size = 1): Part[] {
  return parts.map(({ at = [0, 0, 0], scale = 1, ...part }) => ({
    ...part,
    at: [x + at[0] * size, y + at[1] * size, z + at[2] * size],
    scale: typeof scale === 'number' ? scale * size : [scale[0] * size, scale[1] * size, scale[2] * size],
  }));
}

const pick = (colours: readonly number[], seed: number) =>
  colours[Math.floor(noise(seed, 7) * colours.length)]!;

export function plant(setting: Setting, seed: number): Part[] {
  const leaf = pick(PALETTES[setting].leaves, seed);
  const trunk = box(BARK, [0, 0.6, 0], [0.24, 1.4, 0.24]);
  if (setting === 'canyon') {
    return [
      drum(leaf, [0, 1, 0], [0.24, 2, 0.24]),
      lump(leaf, [0, 2, 0], 0.26),
      ...[-1, 1].flatMap((side) => [
        box(leaf, [side * 0.35, 0.95 + side * 0.2, 0], [0.5, 0.26, 0.26]),
        box(leaf, [side * 0.55, 1.25 + side * 0.2, 0], [0.26, 0.75, 0.26]),
      ]),
    ];
  }
  if (setting === 'mountain' || (setting === 'waterfall' && noise(seed, 2) < 0.4)) {
    const tier = (at: number) =>
      cone(
        at === 2 && setting === 'mountain' ? WHITE : leaf,
        [0, 1.3 + at * 0.7, 0],
        [1 - at * 0.25, 1.4 - at * 0.2, 1 - at * 0.25],
      );
    return [trunk, ...[0, 1, 2].map(tier)];
  }
  return [
    trunk,
    lump(leaf, [0, 1.9, 0], 1.05, [seed, seed, 0]),
    lump(leaf, [0.65, 1.4, 0.3], 0.65, [0, seed, 0]),
  ];
}

export function boulder(setting: Setting, seed: number): Part[] {
  const colour = pick(PALETTES[setting].strata, seed);
  return [lump(colour, [0, 0.1, 0], [0.8, 0.55, 0.7], [0, seed, 0]), lump(colour, [0.8, 0, 0.3], 0.35)];
}

export function townHouse(seed: number): Part[] {
  const floors = 2 + Math.floor(noise(seed, 4) * 3);
  const height = floors * 1.2 + 0.6;
  const windows = times(floors * 3, (index) =>
    pane(
      noise(seed, index) < 0.3 ? 0xfff0b0 : 0x5a86b4,
      [(index % 3) - 1, Math.floor(index / 3) * 1.2 + 1, 1.53],
      [0.55, 0.7, 0.06],
    ),
  );
  return [
    box(pick(WALLS, seed), [0, height / 2, 0], [3.4, height, 3]),
    box(WHITE, [0, height, 0], [3.6, 0.2, 3.2]),
    box(0x8d93a3, [0.5, height + 0.3, 0], [1, 0.5, 1]),
    box(pick(WALLS, seed + 1), [0, 1.5, 1.7], [3.2, 0.14, 0.5], [0.4, 0, 0]),
    ...windows,
  ];
}

export const COTTAGE = [
  box(0xfdf3dc, [0, 0.9, 0], [2.4, 1.8, 2]),
  box(0xfdf3dc, [0, 1.8, 0], [1.68, 1.68, 1.98], [0, 0, Math.PI / 4]),
  ...[-1, 1].map((side) =>
    box(0xd2503c, [side * 0.72, 2.36, 0], [2.15, 0.18, 2.4], [0, 0, (-side * Math.PI) / 4]),
  ),
  box(BARK, [-0.5, 0.55, 1], [0.55, 1.1, 0.06]),
  box(0x5a86b4, [0.5, 1, 1], [0.6, 0.6, 0.06]),
];

export const LAMP = [box(DARK, [0, 1.3, 0], [0.1, 2.6, 0.1]), lump(0xfff3c4, [0, 2.7, 0], 0.22)];

export const FLAG = [
  box(WHITE, [0, 1.6, 0], [0.1, 3.2, 0.1]),
  ...times(12, (square) => {
    const [column, row] = [square % 4, Math.floor(square / 4)];
    return box(
      (column + row) % 2 ? WHITE : DARK,
      [0.2 + column * 0.32, 3 - row * 0.32 - column * 0.03, 0],
      [0.32, 0.32, 0.05],
    );
  }),
];

/** 4 m long and 2 m tall. */
export const BOAT = [
  box(0x24507e, [-0.3, 0.2, 0], [3.2, 0.8, 1.4]),
  box(0x24507e, [1.25, 0.15, 0], [1.1, 0.7, 1.4], [0, 0, 0.6]),
  box(WHITE, [-0.05, 0.62, 0], [3.8, 0.12, 1.5]),
  box(WHITE, [-0.2, 1.05, 0], [1.8, 0.8, 1]),
  ...[-0.75, -0.2, 0.35].map((x) => box(0x5a86b4, [x, 1.12, 0.5], [0.36, 0.34, 0.04])),
  box(RED, [-0.2, 1.5, 0], [2, 0.1, 1.15]),
  drum(0xffc52e, [-0.6, 1.75, 0], [0.2, 0.5, 0.2]),
];

/** Seen from the front, 2.6 m tall. */
export function bus(seed: number): Part[] {
  return [
    box(pick([0xffc52e, 0x35b0a0, 0xf4ede0], seed), [0, 1.45, -1.5], [2.1, 2.2, 4]),
    box(GLASS, [0, 1.8, 0.5], [1.8, 0.95, 0.06]),
    box(DARK, [0, 0.45, 0.5], [2.15, 0.22, 0.15]),
    ...[-0.72, 0.72].flatMap((x) => [
      box(DARK, [x, 0.25, 0], [0.4, 0.6, 0.7]),
      ball(WHITE, [x, 0.9, 0.5], 0.17),
    ]),
  ];
}

/** Hangs above an anchor at the origin. */
export const BALLOON = [
  box(BARK, [0, 0.5, 0], [0.8, 0.6, 0.8]),
  cone(RED, [0, 1.3, 0], [1.15, 1.3, 1.15], [Math.PI, 0, 0]),
  ball(RED, [0, 2.8, 0], [1.5, 1.5, 1.2]),
  ball(0xffd75e, [0, 2.8, 0], [0.95, 1.53, 1.35]),
  ball(RED, [0, 2.8, 0], [0.35, 1.55, 1.45]),
];
