import { DynamicDrawUsage, Group, InstancedBufferAttribute, InstancedMesh } from 'three';
import { BRANCH_SIZE, type Species } from '../rules/board.js';
import type { Bird } from './bird.js';
import { birdMaterial, type Ink } from './cel-materials.js';
import { LOOKS } from './species.js';

/** Draws each species in one call. A species is modelled when it is first seen. */
export class BirdMeshes {
  readonly group = new Group();
  private readonly meshes: Partial<Record<Species, InstancedMesh>> = {};

  constructor(private readonly ink: Ink) {}

  draw(birds: readonly Bird[]): void {
    for (const mesh of this.group.children as InstancedMesh[]) {
      mesh.count = 0;
      mesh.visible = false;
    }
    for (const bird of birds) {
      if (bird.stance === 'away' && !bird.flying) continue;
      const mesh = (this.meshes[bird.species] ??= this.model(bird.species));
      const poses = mesh.geometry.getAttribute('pose') as InstancedBufferAttribute;
      poses.set(bird.pose, mesh.count * poses.itemSize);
      mesh.setMatrixAt(mesh.count++, bird.body.matrix);
      mesh.visible = poses.needsUpdate = mesh.instanceMatrix.needsUpdate = true;
    }
  }

  private model(species: Species): InstancedMesh {
    const { build, colour, iris = 0xffffff } = LOOKS[species];
    const builder = build(colour);
    const poses = new InstancedBufferAttribute(new Float32Array(BRANCH_SIZE * 16), 16);
    const geometry = builder.build().setAttribute('pose', poses.setUsage(DynamicDrawUsage));
    const mesh = new InstancedMesh(geometry, birdMaterial(this.ink, builder.neck, iris), BRANCH_SIZE);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    mesh.frustumCulled = false;
    mesh.count = 0;
    this.group.add(mesh);
    return mesh;
  }
}
