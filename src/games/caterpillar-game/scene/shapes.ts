import { BufferAttribute, BufferGeometry, CircleGeometry, IcosahedronGeometry, SphereGeometry } from 'three';
import { buildModel, type Part } from '../../../stage/model.js';
import { TURN } from '../../../stage/motion.js';
import { times } from '../../../stage/times.js';

const { abs, cos, sin, max, sign } = Math;

/** A flat shape whose whole outline can be seen from its middle. */
function fan(corners: number, outline: (angle: number, corner: number) => number[]): BufferGeometry {
  const shape = new CircleGeometry(1, corners);
  for (let corner = 0; corner <= corners; corner++) {
    const [x, y] = outline((corner / corners) * TURN, corner);
    shape.getAttribute('position').setXY(corner + 1, x!, y!);
  }
  return shape;
}

/** The first corner points up. */
const polar = (corners: number, radius: (angle: number, corner: number) => number) =>
  fan(corners, (angle, corner) => [-sin(angle) * radius(angle, corner), cos(angle) * radius(angle, corner)]);

export const star = (points: number, waist: number) =>
  polar(points * 2, (_, corner) => (corner % 2 ? waist : 1.2));

/** One unit wide. */
export const roundedSquare = (radius: number) =>
  fan(20, (_, corner) => {
    const quarter = Math.floor(corner / 5);
    const angle = ((quarter + (corner % 5) / 4) * TURN) / 4;
    const middle = ((quarter + 0.5) * TURN) / 4;
    return [cos, sin].map((wave) => sign(wave(middle)) * (0.5 - radius) + wave(angle) * radius);
  });

/** Heart, star, dot, diamond, triangle, cross, flower, square and bow. The dot needs no shape of its own. */
export const symbols = () => [
  fan(28, (t) => [
    -(sin(t) ** 3) * 1.05,
    (13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t) + 2) / 15,
  ]),
  star(5, 0.55),
  null,
  polar(4, (_, corner) => (corner % 2 ? 0.8 : 1.2)),
  polar(3, () => 1.15),
  cross(),
  polar(40, (angle) => 0.5 + 0.55 * abs(cos(angle * 2.5))),
  roundedSquare(0.1).scale(1.5, 1.5, 1),
  polar(6, (_, corner) => (corner % 3 ? 1.15 : 0.2)),
];

const cross = () =>
  buildModel(
    times(2, (bar): Part => ({ shape: roundedSquare(0.1), scale: bar ? [2, 0.66, 1] : [0.66, 2, 1] })),
  );

/** Points along x. */
export const arrow = () =>
  fan(
    4,
    (_, corner) =>
      [
        [1, 0],
        [-0.7, 0.95],
        [-0.3, 0],
        [-0.7, -0.95],
      ][corner % 4]!,
  );

/** A disc that is solid out to `core` and fades to nothing at its rim. */
export function softDisc(core: number): BufferGeometry {
  // A sphere's cap, pressed flat, has the two rings that this takes.
  const shape = new SphereGeometry(1, 16, 2, 0, TURN, 0, TURN / 4).rotateX(TURN / 4);
  const position = shape.getAttribute('position');
  const colours = times(position.count, (index) => {
    const rim = position.getZ(index) < 0.1;
    const scale = rim ? 1 : core * Math.SQRT2;
    position.setXYZ(index, position.getX(index) * scale, position.getY(index) * scale, 0);
    return [1, 1, 1, rim ? 0 : 1];
  });
  return shape.setAttribute('color', new BufferAttribute(new Float32Array(colours.flat()), 4));
}

export const ball = (around: number, down: number) => new SphereGeometry(1, around, down).rotateX(TURN / 4);

/** `count` copies of a part around z, each `radius` out along its own x. */
function ring(count: number, radius: number, z: number, part: Part, start = 0): Part[] {
  const shape = buildModel([{ ...part, at: [radius, 0, z] }]);
  return times(count, (index) => ({ shape, turn: [0, 0, start + (index / count) * TURN] }));
}

/** Folded along its rib, from the origin to x = 1. Like most plants here it is grey, and takes its copy's colour. */
export function leaf(): BufferGeometry {
  const half = (side: number): Part => {
    const shape = fan(10, (_, corner) => {
      const along = corner < 9 ? 1 - corner / 8 : corner - 9;
      return [along - 0.5, sin(along ** 0.8 * Math.PI) * 0.29];
    }).translate(0.5, 0, 0);
    return { shape, colour: side > 0 ? '#fff' : '#dcdcdc', turn: [side > 0 ? 0.3 : Math.PI - 0.3, 0, 0] };
  };
  const rib: Part = {
    shape: polar(4, () => 1),
    colour: '#fff',
    at: [0.42, 0, 0.02],
    scale: [0.44, 0.016, 1],
  };
  const shape = buildModel([half(1), half(-1), rib]);
  const colour = shape.getAttribute('color');
  for (let index = colour.count - 12; index < colour.count; index++) colour.setXYZ(index, 2, 1.5, 1.6);
  return shape.rotateY(-0.3);
}

export const flower = () =>
  buildModel([
    ...ring(6, 0.58, 0, { shape: polar(8, () => 1), scale: [0.44, 0.3, 1], turn: [0.25, -0.25, 0] }),
    { shape: polar(10, () => 0.5), colour: '#d9c9d0', at: [0, 0, 0.02] },
  ]);

export const tuft = () =>
  buildModel(
    times(5, (blade): Part => {
      const shape = fan(
        3,
        (_, corner) =>
          [
            [0, 1],
            [-0.16, 0],
            [0.16, 0],
          ][corner % 3]!,
      );
      const side = blade - 2;
      return {
        shape,
        at: [side * 0.1, 0, 0],
        turn: [0.7, 0, -side * 0.4],
        scale: 1 - abs(side) * 0.14,
        colour: blade % 2 ? '#ddd' : '#fff',
      };
    }),
  );

export function bush(): BufferGeometry {
  const shape = new IcosahedronGeometry(1, 1);
  return buildModel([
    ...ring(5, 0.56, 0.2, { shape: ball(6, 4), scale: 0.48, faceted: true, colour: '#e0e0e0' }),
    { shape, scale: 0.6, at: [0, 0, 0.48], faceted: true },
  ]);
}

export function rock(): BufferGeometry {
  const shape = new IcosahedronGeometry(1, 1);
  const position = shape.getAttribute('position');
  for (let index = 0; index < position.count; index++) {
    const [x, y, z] = [position.getX(index), position.getY(index), position.getZ(index)];
    // Squared off, so that a row of rocks reads as a wall.
    const size = (1 + 0.12 * sin(x * 9 + y * 5 + z * 13)) / max(abs(x), abs(y), abs(z)) ** 0.45;
    position.setXYZ(index, x * size, y * size, z * size);
  }
  return buildModel([{ shape, faceted: true }]);
}

export function toadstool(): BufferGeometry {
  const shape = ball(8, 5);
  const cap = new SphereGeometry(1, 10, 4, 0, TURN, 0, TURN / 4).rotateX(TURN / 4);
  const spot: Part = { shape: polar(7, () => 0.17), turn: [0, 0.6, 0] };
  return buildModel([
    { shape, colour: '#fff3d6', scale: [0.4, 0.4, 0.9], at: [0, 0, 0.3] },
    { shape: cap, colour: '#f5352f', scale: [1, 1, 0.7], at: [0, 0, 1] },
    ...ring(5, 0.66, 1.55, spot),
    { shape: spot.shape, at: [0, 0, 1.72] },
  ]).rotateX(-0.55);
}

/** One side of a butterfly that flies along x. */
export function wing(): BufferGeometry {
  const shape = polar(12, () => 1);
  const lobe = (x: number, y: number, size: number, turn: number): Part[] => [
    { shape, colour: '#555', at: [x, y, 0], scale: [size * 0.8 + 0.06, size + 0.06, 1], turn: [0, 0, turn] },
    { shape, at: [x, y, 0.02], scale: [size * 0.8, size, 1], turn: [0, 0, turn] },
  ];
  return buildModel([...lobe(-0.3, 0.38, 0.36, 0.6), ...lobe(0.28, 0.55, 0.52, -0.5)]);
}
