import { MeshBasicMaterial, type BufferGeometry } from 'three';
import { InstanceBatch } from '../../../stage/instance-batch.js';
import { Polygons, type Corner } from '../../../stage/polygons.js';
import { times } from '../../../stage/times.js';

/** A leaf of length 1 that grows along x, in greys for an instance's colour to tint. */
export function leafShape(): BufferGeometry {
  const edge = (side: number, grow = 0) =>
    [0, 0.2, 0.27, 0.25, 0.15, 0].map((half, step): Corner => [
      (step / 5) * (1 + grow * 2) - grow * 0.5,
      side * (half && half + grow),
    ]);
  return new Polygons()
    .shape(0x9aa8a8, [...edge(-1, 0.03), ...edge(1, 0.03).slice(1, -1).reverse()])
    .shape(0xd8e0dc, edge(-1))
    .shape(0xffffff, edge(1).reverse())
    .build();
}

export function flowerShape(): BufferGeometry {
  const petals = (size: number) =>
    times(20, (corner): Corner => {
      const radius = size * [0.62, 0.95, 1.03, 0.95][corner % 4]!;
      const angle = ((corner + [0, -0.3, 0, 0.3][corner % 4]!) / 20) * Math.PI * 2;
      return [Math.cos(angle) * radius, Math.sin(angle) * radius];
    });
  const polygons = new Polygons();
  for (const [fill, corners] of [
    [0xd98aa6, petals(1.02)],
    [0xffffff, petals(0.93)],
  ] as const) {
    polygons.shape(fill, [[0, 0], ...corners, corners[0]!]);
  }
  return polygons.oval(0xffc93d, 0, 0, 0.3, 0.3, 7).build();
}

/** For a batch of flat shapes, each swaying about its own origin. */
export function swayingBatch(
  shape: BufferGeometry,
  capacity: number,
  clock: { value: number },
): InstanceBatch {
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
  return new InstanceBatch(shape, material, capacity);
}
