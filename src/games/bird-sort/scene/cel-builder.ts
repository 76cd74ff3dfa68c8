import { BufferAttribute, BufferGeometry, Color, Vector3 } from 'three';
import { clamp, lerp, TURN } from '../../../stage/motion.js';
import { times } from '../../../stage/times.js';

export type Point = readonly [x: number, y: number, z: number];

/** An ellipsoid. `taper` narrows its top and widens its bottom. */
export interface Egg {
  readonly at: Point;
  readonly size: Point;
  readonly taper?: number;
}

export interface HornStyle {
  /** Multiplies the radius along `across`, which is x unless given. Far from 1, it makes a blade. */
  readonly wide?: number;
  readonly across?: Point;
  /** From each share of the length onwards, another colour. */
  readonly bands?: readonly (readonly [from: number, colour: number])[];
  readonly sides?: number;
  readonly rings?: number;
}

/** The parts that move by themselves. From `head` on, they also move with the head. */
export const BONE = {
  body: 0,
  tail: 1,
  fan: 2,
  wing: 3,
  head: 4,
  beak: 5,
  jaw: 6,
  crest: 7,
  eye: 8,
} as const;

const BAND_EDGE = 0.004;
const tint = new Color();
const edge = new Vector3();
const otherEdge = new Vector3();

function onEgg({ at, size, taper = 0 }: Egg, direction: Vector3, lift = 1): Vector3 {
  const girth = 1 - taper * direction.y;
  return new Vector3(size[0] * girth, size[1], size[2] * girth)
    .multiply(direction)
    .multiplyScalar(lift)
    .add(new Vector3(...at));
}

function alongCurve(points: readonly Vector3[], t: number): Vector3 {
  const between = points.map((point) => point.clone());
  for (let last = between.length - 1; last > 0; last--) {
    for (let index = 0; index < last; index++) between[index]!.lerp(between[index + 1]!, t);
  }
  return between[0]!;
}

/**
 * Builds one indexed model for the cel materials. Each vertex has `paint` (a colour, and 1 on the inside-out shell
 * that draws the outline) and `rig` (the pivot and number of its bone).
 */
export class CelBuilder {
  private readonly values: Record<'position' | 'normal' | 'paint' | 'rig', number[]> = {
    position: [],
    normal: [],
    paint: [],
    rig: [],
  };
  private readonly indices: number[] = [];
  private rig = [0, 0, 0, 0];

  /** What follows belongs to this bone. */
  bone(bone: number, pivot: Point = [0, 0, 0]): this {
    this.rig = [...pivot, bone];
    return this;
  }

  ball(egg: Egg, colour: number): this {
    const sides = Math.round(5 + Math.max(...egg.size) * 22);
    const rings = Math.round(sides * 0.6);
    return this.surface(sides, rings + 1, true, (ring, angle) => ({
      at: onEgg(egg, new Vector3().setFromSphericalCoords(1, Math.PI * (1 - ring / rings), angle)),
      colour,
    }));
  }

  /** An oval of colour lying on an egg. Its place and size are in radians; higher layers cover lower ones. */
  patch(egg: Egg, colour: number, [around, up, wide, tall]: readonly number[], layer = 0): this {
    const middle = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - up!, around!);
    const right = new Vector3(0, 1, 0).cross(middle).normalize();
    const top = middle.clone().cross(right);
    const reach = Math.max(wide!, tall!);
    const span = reach * egg.size[0];
    const rings = Math.ceil(Math.min(reach / 0.3, span / 0.09));
    return this.surface(span > 0.11 ? 14 : span > 0.05 ? 10 : 6, rings + 1, false, (ring, angle) => {
      const [x, y] = [(Math.sin(angle) * ring) / rings, (Math.cos(angle) * ring) / rings];
      const offset = right
        .clone()
        .multiplyScalar(x * wide!)
        .addScaledVector(top, y * tall!);
      const arc = offset.length();
      const direction = offset.setLength(Math.sin(arc)).addScaledVector(middle, Math.cos(arc));
      // An eye has no pivot. Its shader wants to know where in the oval it is, and on which side of the face.
      const rig = this.rig[3] === BONE.eye ? [x, y, Math.sign(around!), BONE.eye] : undefined;
      return { at: onEgg(egg, direction, 1.02 + layer * 0.016), colour, rig };
    });
  }

  /** A beak, neck, feather or bough: a Bézier curve, thickened by radii spread evenly along it. */
  horn(curve: readonly Point[], radii: readonly number[], colour: number, style: HornStyle = {}): this {
    const { wide = 1, across = [1, 0, 0], bands = [], sides = 6, rings = radii.length - 1 } = style;
    const points = curve.map((point) => new Vector3(...point));
    const steps = times(rings + 1, (ring) => ring / rings)
      .filter((t) => bands.every(([from]) => Math.abs(t - from) > BAND_EDGE * 2))
      .concat(bands.flatMap(([from]) => [from - BAND_EDGE, from + BAND_EDGE]))
      .sort((a, b) => a - b);
    // A blunt end is closed by a point just beyond it.
    const stops = [-0.02, ...steps, 1.02];
    if (radii.at(-1) === 0) stops.pop();
    const frames = stops.map((t, ring) => {
      const place = clamp(t, 0, 0.9999) * (radii.length - 1);
      const [near, far] = radii.slice(Math.floor(place));
      const radius = ring === 0 || ring === stops.length - 1 ? 0 : lerp(near!, far!, place % 1);
      const middle = alongCurve(points, t);
      const ahead = alongCurve(points, t + 0.01)
        .sub(middle)
        .normalize();
      const side = new Vector3(...across).projectOnPlane(ahead).setLength(radius);
      const band = bands.filter(([from]) => t > from).at(-1);
      return { middle, side, up: ahead.cross(side), colour: band?.[1] ?? colour };
    });
    return this.surface(sides, frames.length, true, (ring, angle) => {
      const { middle, side, up, colour } = frames[ring]!;
      return {
        at: middle
          .clone()
          .addScaledVector(side, Math.cos(angle) * wide)
          .addScaledVector(up, Math.sin(angle)),
        colour,
      };
    });
  }

  build(): BufferGeometry {
    const geometry = new BufferGeometry().setIndex(this.indices);
    for (const [name, values] of Object.entries(this.values)) {
      const size = name === 'paint' || name === 'rig' ? 4 : 3;
      geometry.setAttribute(name, new BufferAttribute(new Float32Array(values), size));
    }
    return geometry;
  }

  /** Rings of vertices from a first point. A `solid` ends in a point too, and is outlined. */
  private surface(
    sides: number,
    rings: number,
    solid: boolean,
    vertexAt: (ring: number, angle: number) => { at: Vector3; colour: number; rig?: number[] },
  ): this {
    const isPoint = (ring: number) => ring === 0 || (solid && ring === rings - 1);
    const indexOf = (ring: number, side: number) =>
      ring === 0 ? 0 : 1 + (ring - 1) * sides + (isPoint(ring) ? 0 : side % sides);
    const vertices: ReturnType<typeof vertexAt>[] = [];
    for (let ring = 0; ring < rings; ring++) {
      for (let side = 0; side < (isPoint(ring) ? 1 : sides); side++)
        vertices.push(vertexAt(ring, (side / sides) * TURN));
    }

    const faces: [number, number, number][] = [];
    for (let ring = 0; ring < rings - 1; ring++) {
      for (let side = 0; side < sides; side++) {
        const [a, b] = [indexOf(ring, side), indexOf(ring, side + 1)];
        const [c, d] = [indexOf(ring + 1, side + 1), indexOf(ring + 1, side)];
        if (a !== b) faces.push([a, b, c]);
        if (c !== d) faces.push([a, c, d]);
      }
    }
    const normals = vertices.map(() => new Vector3());
    for (const face of faces) {
      const corner = vertices[face[0]]!.at;
      edge
        .subVectors(vertices[face[1]]!.at, corner)
        .cross(otherEdge.subVectors(vertices[face[2]]!.at, corner));
      for (const index of face) normals[index]!.add(edge);
    }

    const { position, normal, paint, rig } = this.values;
    for (const shell of solid ? [0, 1] : [0]) {
      const first = position.length / 3;
      vertices.forEach((vertex, index) => {
        vertex.at.toArray(position, position.length);
        normals[index]!.normalize().toArray(normal, normal.length);
        paint.push(tint.setHex(vertex.colour).r, tint.g, tint.b, shell);
        rig.push(...(vertex.rig ?? this.rig));
      });
      for (const face of faces)
        this.indices.push(first + face[0], first + face[shell ? 2 : 1], first + face[shell ? 1 : 2]);
    }
    return this;
  }
}
