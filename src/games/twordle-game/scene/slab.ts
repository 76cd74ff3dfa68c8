import { BufferGeometry, Float32BufferAttribute } from 'three';

interface SlabSize {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly corner: number;
  readonly bevel: number;
}

const CORNER_POINTS = 4;
const RING_POINTS = 4 * CORNER_POINTS;
/** From the front face to the back: the share of the bevel that is inset, and how far the normal leans out. */
const PROFILE = [
  { inset: 1, drop: 0, lean: 0 },
  { inset: 0.85, drop: 0.03, lean: 0.6 },
  { inset: 0, drop: 1, lean: 1.15 },
  { inset: 0, drop: Infinity, lean: Math.PI / 2 },
];

/** A box with round corners and a bevelled front, which lies in the plane z = 0. */
export function slabGeometry({ width, height, depth, corner, bevel }: SlabSize): BufferGeometry {
  const positions: number[] = [];
  const normals: number[] = [];
  const indices: number[] = [];
  PROFILE.forEach(({ inset, drop, lean }, ring) => {
    for (let point = 0; point < RING_POINTS; point++) {
      const quadrant = Math.floor(point / CORNER_POINTS);
      const angle = (quadrant + (point % CORNER_POINTS) / (CORNER_POINTS - 1)) * (Math.PI / 2);
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      const radius = corner - inset * bevel;
      positions.push(
        (width / 2 - corner) * (quadrant % 3 === 0 ? 1 : -1) + x * radius,
        (height / 2 - corner) * (quadrant < 2 ? 1 : -1) + y * radius,
        -Math.min(depth, drop * bevel),
      );
      normals.push(x * Math.sin(lean), y * Math.sin(lean), Math.cos(lean));

      const first = ring * RING_POINTS;
      const here = first + point;
      const next = first + ((point + 1) % RING_POINTS);
      if (ring > 0)
        indices.push(here - RING_POINTS, here, next, here - RING_POINTS, next, next - RING_POINTS);
      if (here === first || next === first) continue;
      if (ring === 0) indices.push(first, here, next);
      if (ring === PROFILE.length - 1) indices.push(first, next, here);
    }
  });
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3));
}
