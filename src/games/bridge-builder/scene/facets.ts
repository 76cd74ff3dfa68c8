import { BufferAttribute, BufferGeometry, Color, type ColorRepresentation } from 'three';
import type { Point } from '../rules/beams.js';
import { behind, type Triple } from './slant.js';

const converted = new Map<ColorRepresentation, Color>();

/** A colour that must not be changed. Converting from sRGB is slow, and a scene mixes a few colours thousands of times. */
function shared(colour: ColorRepresentation): Color {
  if (typeof colour === 'object') return colour;
  if (!converted.has(colour)) converted.set(colour, new Color(colour));
  return converted.get(colour)!;
}

export function mix(from: ColorRepresentation, to: ColorRepresentation, share: number): Color {
  return new Color().lerpColors(shared(from), shared(to), Math.max(0, Math.min(1, share)));
}

/** A steady number from 0 to 1 for any two numbers. */
export function grain(a: number, b = 0): number {
  const wave = Math.sin(a * 127.1 + b * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Collects coloured triangles into one geometry with flat faces. */
export class Facets {
  private readonly positions: number[] = [];
  private readonly colours: number[] = [];

  /** A convex polygon, in one colour or with one for each corner. */
  polygon(corners: readonly Triple[], colour: ColorRepresentation | Color[]): void {
    const tints = Array.isArray(colour) ? colour : [shared(colour)];
    for (let corner = 2; corner < corners.length; corner++) {
      for (let side = 0; side < 3; side++) {
        const index = side && corner - 2 + side;
        const at = corners[index]!;
        const { r, g, b } = tints[index] ?? tints[0]!;
        this.positions.push(at[0], at[1], at[2]);
        this.colours.push(r, g, b);
      }
    }
  }

  /** A polygon that faces the camera, given as it should appear. Its colour may depend on height. */
  flat(points: readonly Point[], depth: number, colour: ColorRepresentation | ((y: number) => Color)): void {
    this.polygon(
      points.map(([x, y]) => behind(x, y, depth)),
      typeof colour === 'function' ? points.map(([, y]) => colour(y)) : colour,
    );
  }

  panel(
    left: number,
    bottom: number,
    right: number,
    top: number,
    depth: number,
    colour: Parameters<Facets['flat']>[2],
  ): void {
    // prettier-ignore
    this.flat([[left, bottom], [right, bottom], [right, top], [left, top]], depth, colour);
  }

  /** Joins a grid of points. `colourOf` gets each triangle's row, column and a number to vary it by. */
  sheet(
    rows: Triple[][],
    colourOf: (row: number, column: number, vary: number) => ColorRepresentation,
  ): void {
    rows.slice(1).forEach((lower, row) => {
      const upper = rows[row]!;
      for (let column = 0; column < lower.length - 1; column++) {
        const quad = [upper[column]!, lower[column]!, lower[column + 1]!, upper[column + 1]!];
        if (grain(row, column) < 0.5) quad.push(quad.shift()!);
        this.polygon(quad.slice(0, 3), colourOf(row, column, grain(column, row)));
        this.polygon([quad[2]!, quad[3]!, quad[0]!], colourOf(row, column, grain(column + 0.5, row)));
      }
    });
  }

  /** Only a `lit` one has normals. */
  geometry(lit = true): BufferGeometry {
    const geometry = new BufferGeometry();
    geometry.setAttribute('position', new BufferAttribute(new Float32Array(this.positions), 3));
    geometry.setAttribute('color', new BufferAttribute(new Float32Array(this.colours), 3));
    if (lit) geometry.computeVertexNormals();
    return geometry;
  }
}

export function oval(x: number, y: number, radiusX: number, radiusY: number, sides = 14, turn = 2): Point[] {
  return Array.from({ length: sides + 1 }, (_, side) => {
    const angle = (side / sides) * turn * Math.PI;
    return [x + Math.cos(angle) * radiusX, y + Math.sin(angle) * radiusY];
  });
}
