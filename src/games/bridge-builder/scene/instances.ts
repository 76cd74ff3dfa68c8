import { Color, InstancedMesh, type BufferGeometry, type Material } from 'three';

/** An instanced mesh that is filled afresh for each frame. */
export class Instances {
  readonly mesh: InstancedMesh;

  constructor(shape: BufferGeometry, material: Material, capacity: number) {
    this.mesh = new InstancedMesh(shape, material, capacity);
    this.mesh.frustumCulled = false;
    this.mesh.setColorAt(0, new Color());
    this.mesh.count = 0;
  }

  /** Lays a unit shape along a line of the building plane, `thick` across it and `deep` along z. */
  along(
    ax: number,
    ay: number,
    bx: number,
    by: number,
    z: number,
    thick: number,
    deep: number,
    colour: Color,
  ): void {
    const { mesh } = this;
    if (mesh.count >= mesh.instanceMatrix.count) return;
    const values = mesh.instanceMatrix.array;
    const at = mesh.count * 16;
    const across = thick / (Math.hypot(bx - ax, by - ay) || 1);
    values[at] = bx - ax;
    values[at + 1] = by - ay;
    values[at + 4] = (ay - by) * across;
    values[at + 5] = (bx - ax) * across;
    values[at + 10] = deep;
    values[at + 12] = (ax + bx) / 2;
    values[at + 13] = (ay + by) / 2;
    values[at + 14] = z;
    mesh.setColorAt(mesh.count++, colour);
  }

  at(x: number, y: number, z: number, size: number, colour: Color, deep = size): void {
    this.along(x - size / 2, y, x + size / 2, y, z, size, deep, colour);
  }

  clear(): void {
    this.mesh.count = 0;
  }

  /** Sends the GPU only the part that is in use. */
  finish(): void {
    const { mesh } = this;
    mesh.visible = mesh.count > 0;
    for (const attribute of [mesh.instanceMatrix, mesh.instanceColor!]) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, mesh.count * attribute.itemSize);
      attribute.needsUpdate = true;
    }
  }
}
