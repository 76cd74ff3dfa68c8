import { BufferAttribute, BufferGeometry, Color, Mesh, ShapeUtils, Vector2, type Material } from 'three';
import { shapesOf, type Art, type Shape } from './art/shapes.js';

/** Each shape lies this much nearer than the one before it. */
const LAYER_M = 0.0005;
/** x, y, layer, red, green, blue and alpha. */
const STAMP_STRIDE = 7;
const stamps = new WeakMap<object, number[]>();
const colours = new Map<string, readonly number[]>();

function rgba(paint: string): readonly number[] {
  let colour = colours.get(paint);
  if (!colour) {
    colour = [...new Color(paint.slice(0, 7)).toArray(), parseInt(paint.slice(7) || 'ff', 16) / 255];
    colours.set(paint, colour);
  }
  return colour;
}

function triangulate({ paint, points }: Shape, layer: number, stamp: number[]): void {
  const corners: Vector2[] = [];
  for (let index = 0; index < points.length; index += 2)
    corners.push(new Vector2(points[index], points[index + 1]));
  const heights = corners.map(({ y }) => y);
  const high = Math.max(...heights);
  const tall = high - Math.min(...heights);
  const [top, bottom] = (typeof paint === 'string' ? [paint, paint] : paint).map(rgba);
  for (const index of ShapeUtils.triangulateShape(corners, []).flat()) {
    const { x, y } = corners[index]!;
    stamp.push(
      x,
      y,
      layer * LAYER_M,
      ...top!.map((value, channel) => value + ((bottom![channel]! - value) * (high - y)) / tall),
    );
  }
}

function stampOf(art: Art): number[] {
  let stamp = stamps.get(art);
  if (!stamp) {
    stamps.set(art, (stamp = []));
    for (const [layer, shape] of shapesOf(art).entries()) triangulate(shape, layer, stamp);
  }
  return stamp;
}

/** Flat art as one mesh. It can be drawn again and again in the same buffers, which grow only when they must. */
export class ArtMesh extends Mesh<BufferGeometry, Material> {
  private positions = new Float32Array(0);
  private tints = new Float32Array(0);
  private used = 0;

  constructor(material: Material, z = 0, art?: Art) {
    super(new BufferGeometry(), material);
    this.position.z = z;
    this.frustumCulled = false;
    if (art) this.draw(art);
  }

  /** Replaces all that it shows. */
  draw(art: Art): void {
    this.wipe().stamp(art).finish();
  }

  wipe(): this {
    this.used = 0;
    return this;
  }

  stamp(art: Art, x = 0, y = 0, z = 0, scale = 1, angle = 0): this {
    const stamp = stampOf(art);
    const cos = Math.cos(angle) * scale;
    const sin = Math.sin(angle) * scale;
    this.makeRoom(stamp.length / STAMP_STRIDE);
    for (let at = 0; at < stamp.length; at += STAMP_STRIDE) {
      const across = stamp[at]!;
      const up = stamp[at + 1]!;
      this.vertex(
        x + across * cos - up * sin,
        y + across * sin + up * cos,
        z + stamp[at + 2]!,
        stamp,
        at + 3,
      );
    }
    return this;
  }

  /** A piece of a band, with upright sides. */
  slab(
    paint: string,
    z: number,
    leftX: number,
    leftTop: number,
    leftFoot: number,
    rightX: number,
    rightTop: number,
    rightFoot: number,
  ): void {
    const colour = rgba(paint);
    this.makeRoom(6);
    this.vertex(leftX, leftTop, z, colour);
    this.vertex(leftX, leftFoot, z, colour);
    this.vertex(rightX, rightFoot, z, colour);
    this.vertex(leftX, leftTop, z, colour);
    this.vertex(rightX, rightFoot, z, colour);
    this.vertex(rightX, rightTop, z, colour);
  }

  /** Turns the drawing order round. A see-through material then shows the top layer alone. */
  frontFirst(): this {
    const { positions, tints, used } = this;
    const before = [positions.slice(), tints.slice()] as const;
    for (let first = 0; first < used; first += 3) {
      positions.set(before[0].subarray(first * 3, first * 3 + 9), (used - 3 - first) * 3);
      tints.set(before[1].subarray(first * 4, first * 4 + 12), (used - 3 - first) * 4);
    }
    return this;
  }

  finish(): void {
    const { geometry, positions } = this;
    if (geometry.attributes.position?.array !== positions) {
      geometry.dispose();
      const normals = positions.map((_, index) => (index % 3 === 2 ? 1 : 0));
      geometry.setAttribute('position', new BufferAttribute(positions, 3));
      geometry.setAttribute('normal', new BufferAttribute(normals, 3));
      geometry.setAttribute('color', new BufferAttribute(this.tints, 4));
    }
    geometry.attributes.position!.needsUpdate = geometry.attributes.color!.needsUpdate = true;
    geometry.setDrawRange(0, this.used);
    this.visible = this.used > 0;
  }

  private makeRoom(vertices: number): void {
    if ((this.used + vertices) * 3 <= this.positions.length) return;
    const { positions, tints } = this;
    const capacity = this.used * 2 + vertices;
    (this.positions = new Float32Array(capacity * 3)).set(positions);
    (this.tints = new Float32Array(capacity * 4)).set(tints);
  }

  private vertex(x: number, y: number, z: number, colour: readonly number[], from = 0): void {
    const at = this.used++;
    this.positions[at * 3] = x;
    this.positions[at * 3 + 1] = y;
    this.positions[at * 3 + 2] = z;
    for (let channel = 0; channel < 4; channel++) this.tints[at * 4 + channel] = colour[from + channel]!;
  }
}
