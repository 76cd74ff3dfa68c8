import { Group, Mesh, MeshBasicMaterial } from 'three';
import { Random } from '../../../core/random.js';
import { reshape } from '../../../stage/dispose.js';
import { fade, Polygons, type Fill } from '../../../stage/polygons.js';
import type { Season } from './seasons.js';

const SKY = [
  [0, 0xffb070],
  [0.3, 0xffbd85],
  [0.44, 0xffdcb0],
  [0.6, 0xdff0ea],
  [0.78, 0xaee0f5],
  [1, 0x86cdf2],
] as const;

/** From far to near. Heights are shares of the box; `size` is that of a tree. */
const WOODS = [
  { ground: 0.25, size: 0.3 },
  { ground: 0.16, size: 0.48 },
  { ground: 0.06, size: 0.72 },
] as const;

/** How far each layer slides, from the sky to the nearest wood. */
const PARALLAX = [0, 0.5, 0.06, 0.14, 0.26, 0.42];
const FURTHEST_Z = -30;

/** The sky, the mountains and the woods, painted afresh for each shape of box. */
export class Backdrop {
  readonly group = new Group();
  private width = 0;
  private season: Season | undefined;
  private readonly layers = PARALLAX.map((_, depth) => {
    const layer = new Mesh(undefined, new MeshBasicMaterial({ vertexColors: true, depthWrite: false }));
    layer.position.z = FURTHEST_Z + depth;
    layer.renderOrder = depth - PARALLAX.length;
    this.group.add(layer);
    return layer;
  });

  /** The picture is 10 high, and scaled to the box. */
  paint(boxWidth: number, boxHeight: number, season: Season): void {
    const width = (boxWidth / boxHeight) * 10;
    this.group.scale.set(boxHeight / 10, boxHeight / 10, 1);
    if (Math.abs(width - this.width) < 0.001 && season === this.season) return;
    this.season = season;
    this.width = width;
    const random = new Random('backdrop');
    const drawings = [
      sky(width),
      clouds(width, random),
      mountains(width, random),
      ...WOODS.map((wood, depth) => woods(width, wood, season.woods[depth]!, random)),
    ];
    this.layers.forEach((layer, index) => {
      reshape(layer, drawings[index]!.build());
    });
  }

  /** `shift` runs from −1 to 1. */
  slide(shift: number, nowS: number): void {
    for (let index = 2; index < PARALLAX.length; index++)
      this.layers[index]!.position.x = shift * PARALLAX[index]!;
    this.layers[1]!.position.x = Math.sin(nowS * 0.05) * PARALLAX[1]! * 2;
  }
}

function sky(width: number): Polygons {
  const polygons = new Polygons();
  SKY.slice(1).forEach(([top, colour], index) => {
    const [bottom, below] = SKY[index]!;
    const [low, high] = [bottom * 12 - 1, top * 12 - 1];
    polygons.rect(fade(below, low, colour, high), -1, low, width + 1, high);
  });
  const x = width * (width > 10 ? 0.3 : 0.56);
  return polygons
    .oval(fade(0xffd39a, 3, 0xf6efd6, 5.8), x, 4.3, 1.45, 1.45, 48)
    .oval(fade(0xffe0a6, 3.3, 0xfff3d2, 5.4), x, 4.3, 1.08, 1.08, 48)
    .oval(fade(0xffeeb8, 3.6, 0xfffce8, 5), x, 4.3, 0.74, 0.74, 48);
}

function clouds(width: number, random: Random): Polygons {
  const polygons = new Polygons();
  for (let x = 0.4, index = 0; x < width + 1; x += random.between(1, 1.8), index++) {
    const y = [7.7, 5.7, 8.5, 6.6][index % 4]! + random.between(-0.2, 0.2);
    const size = random.between(0.3, 0.46);
    const fill = fade(y < 6.2 ? 0xffeedd : 0xe2f2fb, y, 0xffffff, y + size);
    for (const [along, radius] of [
      [-1.7, 0.6],
      [-0.8, 1.05],
      [0.35, 1.4],
      [1.5, 0.85],
      [2.3, 0.45],
    ] as const) {
      polygons.dome(fill, x + along * size, y, radius * size, radius * size, 12);
    }
  }
  return polygons;
}

function mountains(width: number, random: Random): Polygons {
  const polygons = new Polygons();
  for (const [tallest, lit, shaded] of [
    [4.5, 0xe9c9cf, 0xd2bbd4],
    [3.8, 0xd3bfd0, 0xb5b0d0],
  ] as const) {
    for (let x = random.between(-1, 0); x < width + 2; x += random.between(1.5, 2.4)) {
      const peak = tallest - random.between(0, 0.7);
      const reach = (peak - 1.8) * 1.15;
      polygons.shape(fade(0xffd0a4, 2.3, lit, peak), [
        [x, peak],
        [x - reach * 0.4, peak - reach * 0.3],
        [x - reach, 1.8],
        [x + reach, 1.8],
      ]);
      polygons.shape(fade(0xfacaa8, 2.3, shaded, peak), [
        [x, peak],
        [x + 0.2, peak - 0.6],
        [x + 0.45, 1.8],
        [x + reach, 1.8],
      ]);
      polygons.shape(fade(0xfacaa8, 2.3, shaded, peak), [
        [x + 0.2, peak - 0.6],
        [x - 0.15, peak - 1.05],
        [x + 0.45, 1.8],
      ]);
    }
  }
  return polygons;
}

function woods(
  width: number,
  wood: (typeof WOODS)[number],
  [shade, lit, mist]: Season['woods'][number],
  random: Random,
): Polygons {
  const polygons = new Polygons();
  const level = wood.ground * 10;
  const phase = random.between(0, 6);
  const groundAt = (x: number) => level + Math.sin(x * 0.7 + phase) * 0.2 + Math.sin(x * 1.6 + phase) * 0.06;
  const fill = fade(mist, level - 0.9, shade, level + wood.size * 1.2);
  const light = fade(mist, level - 0.9, lit, level + wood.size);
  for (let x = -1; x < width + 1; x += wood.size * random.between(0.55, 1.5)) {
    const tree = random.fraction() < 0.42 ? fir : roundTree;
    tree(polygons, fill, light, x, groundAt(x) - 0.05, wood.size * random.between(0.7, 1.15));
  }
  const step = (width + 2) / 40;
  for (let x = -1; x < width + 1; x += step) {
    polygons.shape(fill, [
      [x, level - 1.7],
      [x + step, level - 1.7],
      [x + step, groundAt(x + step)],
      [x, groundAt(x)],
    ]);
  }
  return polygons;
}

function fir(polygons: Polygons, fill: Fill, light: Fill, x: number, y: number, size: number): void {
  for (const tier of [0, 1, 2]) {
    const [half, low] = [size * (0.52 - tier * 0.12), y + size * tier * 0.52];
    polygons.shape(fill, [
      [x - half, low],
      [x + half, low],
      [x, low + size],
    ]);
    polygons.shape(light, [
      [x - half, low],
      [x - half * 0.25, low],
      [x, low + size],
    ]);
  }
}

function roundTree(polygons: Polygons, fill: Fill, light: Fill, x: number, y: number, size: number): void {
  polygons.shape(fill, [
    [x - size * 0.08, y],
    [x + size * 0.08, y],
    [x, y + size * 1.4],
  ]);
  for (const [along, up, radius] of [
    [0, 1.12, 0.42],
    [-0.3, 0.72, 0.36],
    [0.3, 0.74, 0.38],
  ] as const) {
    polygons.oval(fill, x + along * size, y + up * size, radius * size, radius * size, 14);
  }
  polygons.oval(light, x - size * 0.08, y + size * 1.2, size * 0.3, size * 0.3, 14);
  polygons.oval(light, x - size * 0.37, y + size * 0.8, size * 0.25, size * 0.25, 14);
}
