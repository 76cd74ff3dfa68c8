import { BufferAttribute, BufferGeometry, Color } from 'three';

export type Spot = readonly [x: number, y: number];

/** One colour, or one that depends on height. */
export type Fill = number | ((y: number) => Color);

const tint = new Color();

/** A colour that fades from `low` at one height to `high` at another. */
export function fade(low: number, lowY: number, high: number, highY: number): Fill {
  const [from, to] = [new Color(low), new Color(high)];
  return (y) => tint.lerpColors(from, to, Math.min(1, Math.max(0, (y - lowY) / (highY - lowY))));
}

/** Flat shapes in one geometry, like cut paper. Later shapes cover earlier ones. */
export class Cutout {
  private readonly positions: number[] = [];
  private readonly colours: number[] = [];
  private readonly indices: number[] = [];

  /** Anticlockwise, and wholly in sight of its first corner. */
  shape(fill: Fill, corners: readonly Spot[]): this {
    const first = this.positions.length / 3;
    corners.forEach(([x, y], index) => {
      this.positions.push(x, y, 0);
      const { r, g, b } = typeof fill === 'number' ? tint.set(fill) : fill(y);
      this.colours.push(r, g, b);
      if (index > 1) this.indices.push(first, first + index - 1, first + index);
    });
    return this;
  }

  oval(fill: Fill, x: number, y: number, wide: number, tall = wide, sides = 20): this {
    const corner = (side: number): Spot => {
      const angle = (side / sides) * Math.PI * 2;
      return [x + Math.cos(angle) * wide, y + Math.sin(angle) * tall];
    };
    return this.shape(
      fill,
      Array.from({ length: sides }, (_, side) => corner(side)),
    );
  }

  /** Everything between `floor` and a line. */
  land(fill: Fill, left: number, right: number, floor: number, heightAt: (x: number) => number): this {
    const step = (right - left) / 40;
    for (let x = left; x < right; x += step) {
      this.shape(fill, [
        [x, floor],
        [x + step, floor],
        [x + step, heightAt(x + step)],
        [x, heightAt(x)],
      ]);
    }
    return this;
  }

  build(): BufferGeometry {
    return new BufferGeometry()
      .setIndex(this.indices)
      .setAttribute('position', new BufferAttribute(new Float32Array(this.positions), 3))
      .setAttribute('color', new BufferAttribute(new Float32Array(this.colours), 3));
  }
}
