import {
  InstancedMesh,
  type BufferAttribute,
  type BufferGeometry,
  type ColorRepresentation,
  type Material,
  type Object3D,
} from 'three';
import { colourOf } from './colour.js';

/** The colour of a copy that keeps its shape's own. */
export const UNTINTED = 0xffffff;
const LEAST_AREA = 1e-6;

/**
 * Many copies of one shape in one draw call, listed afresh between `clear` and `commit`. Copies past the capacity are
 * left out. Placing one takes plain numbers, so that a frame makes no garbage.
 */
export class InstanceBatch<M extends Material = Material> {
  readonly mesh: InstancedMesh<BufferGeometry, M>;
  private readonly tiltCos: number;
  private readonly tiltSin: number;

  /** `tilt` turns what `add` and `addLine` place about x, to face a camera that leans by as much. */
  constructor(
    shape: BufferGeometry | undefined,
    material: M,
    private readonly capacity: number,
    tilt = 0,
  ) {
    this.tiltCos = Math.cos(tilt);
    this.tiltSin = Math.sin(tilt);
    this.mesh = new InstancedMesh(shape, material, capacity);
    this.mesh.frustumCulled = false;
    // Colours must exist before the first drawing, or the shader is compiled twice.
    this.mesh.setColorAt(0, colourOf(UNTINTED));
    this.clear();
    this.commit();
  }

  get count(): number {
    return this.mesh.count;
  }

  /** Starts the list again, after the first `kept` copies. */
  clear(kept = 0): void {
    this.mesh.count = kept;
  }

  /** Scales the shape along x, y and z, and turns it about z. A copy too small to see is left out. */
  // prettier-ignore
  add(x: number, y: number, z: number, colour: ColorRepresentation, length: number, angle = 0, width = length, height = width): void {
    this.place(x, y, z, colour, Math.cos(angle), Math.sin(angle), length, width, height);
  }

  /** Stretches a shape of length 1 from one point to another. */
  // prettier-ignore
  addLine(ax: number, ay: number, bx: number, by: number, z: number, colour: ColorRepresentation, width: number, height = width): void {
    const length = Math.hypot(bx - ax, by - ay);
    const cos = (bx - ax) / length;
    const sin = (by - ay) / length;
    this.place((ax + bx) / 2, (ay + by) / 2, z, colour, cos, sin, length, width, height);
  }

  /** A copy with the position, rotation and scale of `pose`. */
  addPose(pose: Object3D, colour: ColorRepresentation = UNTINTED): void {
    const { mesh } = this;
    if (mesh.count === this.capacity) return;
    pose.updateMatrix();
    mesh.setMatrixAt(mesh.count, pose.matrix);
    mesh.setColorAt(mesh.count++, colourOf(colour));
  }

  commit(): void {
    const { mesh } = this;
    mesh.visible = mesh.count > 0;
    upload(mesh.instanceMatrix, mesh.count);
    upload(mesh.instanceColor!, mesh.count);
  }

  // prettier-ignore
  private place(x: number, y: number, z: number, colour: ColorRepresentation, cos: number, sin: number, length: number, width: number, height: number): void {
    const { mesh, tiltCos, tiltSin } = this;
    if (mesh.count === this.capacity || Math.abs(length * width) < LEAST_AREA) return;
    const matrix = mesh.instanceMatrix.array;
    const at = mesh.count * 16;
    matrix[at] = cos * length;
    matrix[at + 1] = sin * length * tiltCos;
    matrix[at + 2] = sin * length * tiltSin;
    matrix[at + 4] = -sin * width;
    matrix[at + 5] = cos * width * tiltCos;
    matrix[at + 6] = cos * width * tiltSin;
    matrix[at + 8] = 0;
    matrix[at + 9] = -height * tiltSin;
    matrix[at + 10] = height * tiltCos;
    matrix[at + 12] = x;
    matrix[at + 13] = y;
    matrix[at + 14] = z;
    mesh.setColorAt(mesh.count++, colourOf(colour));
  }
}

/** Sends only the copies in use to the GPU. */
function upload(attribute: BufferAttribute, count: number): void {
  attribute.clearUpdateRanges();
  attribute.addUpdateRange(0, count * attribute.itemSize);
  attribute.needsUpdate = true;
}
