import { Color, InstancedMesh, MeshBasicMaterial, Object3D, type BufferGeometry } from 'three';
import { Cutout, type Spot } from './cutout.js';

const pose = new Object3D();
const tint = new Color();

/** A leaf of length 1 that grows along x, in greys for an instance's colour to tint. */
export function leafShape(): BufferGeometry {
  const edge = (side: number, grow = 0) =>
    [0, 0.2, 0.27, 0.25, 0.15, 0].map((half, step): Spot => [
      (step / 5) * (1 + grow * 2) - grow * 0.5,
      side * (half && half + grow),
    ]);
  return new Cutout()
    .shape(0x9aa8a8, [...edge(-1, 0.03), ...edge(1, 0.03).slice(1, -1).reverse()])
    .shape(0xd8e0dc, edge(-1))
    .shape(0xffffff, edge(1).reverse())
    .build();
}

export function flowerShape(): BufferGeometry {
  const petals = (size: number) =>
    Array.from({ length: 20 }, (_, corner): Spot => {
      const radius = size * [0.62, 0.95, 1.03, 0.95][corner % 4]!;
      const angle = ((corner + [0, -0.3, 0, 0.3][corner % 4]!) / 20) * Math.PI * 2;
      return [Math.cos(angle) * radius, Math.sin(angle) * radius];
    });
  const cutout = new Cutout();
  for (const [fill, corners] of [
    [0xd98aa6, petals(1.02)],
    [0xffffff, petals(0.93)],
  ] as const) {
    cutout.shape(fill, [[0, 0], ...corners, corners[0]!]);
  }
  return cutout.oval(0xffc93d, 0, 0, 0.3, 0.3, 7).build();
}

/** Many copies of a flat shape in one draw call, each swaying about its own origin. */
export class Foliage {
  readonly mesh: InstancedMesh;

  constructor(
    shape: BufferGeometry,
    private readonly capacity: number,
    clock: { value: number },
  ) {
    const material = new MeshBasicMaterial({ vertexColors: true });
    material.onBeforeCompile = (shader) => {
      shader.uniforms.clock = clock;
      shader.vertexShader = `uniform float clock;\n${shader.vertexShader}`.replace(
        '#include <begin_vertex>',
        `vec2 root = instanceMatrix[3].xy;
        float sway = sin(clock * 1.3 + root.x * .8 + root.y * .5) * .07 + sin(clock * 2.3 + instanceMatrix[0].x * 9.) * .04;
        vec3 transformed = vec3(position.xy + vec2(-position.y, position.x) * sway, position.z);`,
      );
    };
    this.mesh = new InstancedMesh(shape, material, capacity);
    this.mesh.frustumCulled = false;
    this.mesh.setColorAt(0, tint);
    this.mesh.count = 0;
  }

  /** Gives the new copy's number. Past the capacity, the last one is reused. */
  add(colour: number): number {
    const { mesh } = this;
    mesh.count = Math.min(this.capacity, mesh.count + 1);
    mesh.setColorAt(mesh.count - 1, tint.set(colour));
    mesh.instanceColor!.needsUpdate = true;
    return mesh.count - 1;
  }

  place(index: number, x: number, y: number, z: number, angle: number, size: number): void {
    pose.position.set(x, y, z);
    pose.rotation.z = angle;
    pose.scale.setScalar(size);
    pose.updateMatrix();
    this.mesh.setMatrixAt(index, pose.matrix);
    this.mesh.instanceMatrix.needsUpdate = true;
  }
}
