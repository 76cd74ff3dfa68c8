import { InstancedMesh, type BufferAttribute, type BufferGeometry, type Color, type Material } from 'three';
import { TILT_COS, TILT_SIN, WHITE } from './looks.js';

/** Many copies of one shape in one draw call, listed afresh between `clear` and `commit`. */
export class Batch {
  readonly mesh: InstancedMesh;

  /** `facing` turns each copy's z towards the camera. */
  constructor(
    shape: BufferGeometry,
    material: Material,
    private readonly capacity: number,
    private readonly facing = false,
  ) {
    this.mesh = new InstancedMesh(shape, material, capacity);
    this.mesh.frustumCulled = false;
    this.mesh.setColorAt(0, WHITE);
    this.clear();
  }

  clear(): void {
    this.mesh.count = 0;
  }

  add(
    x: number,
    y: number,
    z: number,
    colour: Color,
    length: number,
    angle = 0,
    width = length,
    height = width,
  ): void {
    const { mesh } = this;
    if (mesh.count === this.capacity || Math.abs(length * width) < 1e-6) return;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const level = this.facing ? TILT_COS : 1;
    const rise = this.facing ? TILT_SIN : 0;
    const matrix = mesh.instanceMatrix.array;
    const at = mesh.count * 16;
    matrix[at] = cos * length;
    matrix[at + 1] = sin * length * level;
    matrix[at + 2] = sin * length * rise;
    matrix[at + 4] = -sin * width;
    matrix[at + 5] = cos * width * level;
    matrix[at + 6] = cos * width * rise;
    matrix[at + 9] = -height * rise;
    matrix[at + 10] = height * level;
    matrix[at + 12] = x;
    matrix[at + 13] = y;
    matrix[at + 14] = z;
    mesh.setColorAt(mesh.count++, colour);
  }

  commit(): void {
    const { mesh } = this;
    mesh.visible = mesh.count > 0;
    upload(mesh.instanceMatrix, mesh.count);
    upload(mesh.instanceColor!, mesh.count);
  }
}

/** Sends only the copies in use to the GPU. */
function upload(attribute: BufferAttribute, count: number): void {
  attribute.clearUpdateRanges();
  attribute.addUpdateRange(0, count * attribute.itemSize);
  attribute.needsUpdate = true;
}
