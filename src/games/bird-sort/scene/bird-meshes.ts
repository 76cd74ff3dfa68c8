import { DynamicDrawUsage, Group, InstancedBufferAttribute } from 'three';
import { InstanceBatch } from '../../../stage/instance-batch.js';
import { BRANCH_SIZE, type Species } from '../rules/board.js';
import type { Bird } from './bird.js';
import { birdMaterial, type Ink } from './cel-materials.js';
import { LOOKS } from './species.js';

/** Draws each species in one call. A species is modelled when it is first seen. */
export class BirdMeshes {
  readonly group = new Group();
  private readonly batches = new Map<Species, InstanceBatch>();

  constructor(private readonly ink: Ink) {}

  draw(birds: readonly Bird[]): void {
    for (const batch of this.batches.values()) batch.clear();
    for (const bird of birds) {
      if (bird.stance === 'away' && !bird.flying) continue;
      const batch = this.batches.get(bird.species) ?? this.model(bird.species);
      const poses = batch.mesh.geometry.getAttribute('pose') as InstancedBufferAttribute;
      poses.set(bird.pose, batch.count * poses.itemSize).needsUpdate = true;
      batch.addPose(bird.body);
    }
    for (const batch of this.batches.values()) batch.commit();
  }

  private model(species: Species): InstanceBatch {
    const { build, colour, iris = 0xffffff } = LOOKS[species];
    const builder = build(colour);
    const poses = new InstancedBufferAttribute(new Float32Array(BRANCH_SIZE * 16), 16);
    const geometry = builder.build().setAttribute('pose', poses.setUsage(DynamicDrawUsage));
    const batch = new InstanceBatch(geometry, birdMaterial(this.ink, builder.neck, iris), BRANCH_SIZE);
    this.batches.set(species, batch);
    this.group.add(batch.mesh);
    return batch;
  }
}
