import { Group, Mesh, MeshBasicMaterial, Object3D, type Vector3 } from 'three';
import { Random } from '../../../core/random.js';
import { reshape } from '../../../stage/dispose.js';
import { InstanceBatch } from '../../../stage/instance-batch.js';
import { clamp, overshoot, Spring } from '../../../stage/motion.js';
import { MAX_BRANCHES } from '../rules/board.js';
import { woodMaterial, type Ink } from './cel-materials.js';
import { flowerShape, leafShape, swayingBatch } from './foliage.js';
import { GREENERY_Z, plantGreenery } from './greenery.js';
import type { Layout, Perch } from './layout.js';
import { CelBuilder } from './cel-builder.js';
import type { Season } from './seasons.js';

const BRANCH_LENGTH = 5;
const TRUNK_LENGTH = 10;
const BLOOM_OVERSHOOT = 1.7;
const BLOOM_S = 0.7;
const LEAF_GREENS = [0x58b548, 0x86cf4c, 0x3f9f4e];
const BLOSSOMS = [0xffffff, 0xffd0e0, 0xffe9f0];

/** A leaf or a flower that rides on a branch. */
interface Sprig {
  readonly batch: InstanceBatch;
  readonly colour: number;
  readonly along: number;
  readonly up: number;
  readonly z: number;
  readonly angle: number;
  readonly size: number;
  /** It shows only once the branch's flock has left. */
  readonly blooms: boolean;
}

interface Branch {
  readonly perch: Perch;
  readonly sprigs: readonly Sprig[];
  /** Radians below level. */
  readonly sag: Spring;
  bloom: number;
  blooming: boolean;
}

const pose = new Object3D();

/** The trees that the birds sit in. Branches bend under a landing, and blossom when they go out of play. */
export class Trees {
  readonly group = new Group();
  private readonly limbs: InstanceBatch;
  private readonly trunks: InstanceBatch;
  private readonly leaves: InstanceBatch;
  private readonly flowers: InstanceBatch;
  private readonly shade = new Mesh(undefined, new MeshBasicMaterial({ vertexColors: true }));
  private branches: Branch[] = [];
  /** How many leaves and flowers belong to the greenery, which is listed first and never moves. */
  private planted = { leaves: 0, flowers: 0 };

  constructor(ink: Ink, clock: { value: number }) {
    const across = [0, 0, 1] as const;
    const branch = new CelBuilder()
      .horn(
        [
          [0.05, -0.42, 0],
          [0.45, 0, 0],
          [2, -0.17, 0],
          [4.6, -0.14, 0],
          [BRANCH_LENGTH, -0.02, 0],
        ],
        [0.22, 0.17, 0.14, 0.125, 0.115, 0.1, 0.055],
        0xb97c48,
        { across, sides: 8, rings: 11 },
      )
      .horn(
        [
          [2.3, -0.15, -0.06],
          [2.6, -0.22, -0.06],
          [2.8, -0.38, -0.06],
        ],
        [0.06, 0.045, 0.03],
        0xb97c48,
        { across },
      );
    const trunk = new CelBuilder().horn(
      [
        [0, 0, 0],
        [3, 0.16, 0],
        [7, -0.16, 0],
        [TRUNK_LENGTH, 0.03, 0],
      ],
      [0.6, 0.46, 0.42, 0.4, 0.39, 0.38, 0.37, 0.36, 0.37, 0.46],
      0xa06a40,
      { across, sides: 14, rings: 18 },
    );
    this.limbs = new InstanceBatch(branch.build(), woodMaterial(ink, 1.5), MAX_BRANCHES);
    this.trunks = new InstanceBatch(trunk.build(), woodMaterial(ink, 3.4), MAX_BRANCHES);
    this.leaves = swayingBatch(leafShape(), 3000, clock);
    this.flowers = swayingBatch(flowerShape(), 400, clock);
    this.shade.position.z = GREENERY_Z;
    this.group.add(this.limbs.mesh, this.trunks.mesh, this.shade, this.leaves.mesh, this.flowers.mesh);
  }

  plant(layout: Layout, season: Season, inBloom: readonly boolean[]): void {
    const { trunks, leaves, flowers } = this;
    for (const batch of [trunks, leaves, flowers]) batch.clear();
    const random = new Random('grove');
    this.branches = layout.perches.map((perch, index) => {
      const blooming = inBloom[index]!;
      const sag = new Spring(150, 7);
      return { perch, sprigs: this.grow(perch, random), sag, bloom: Number(blooming), blooming };
    });

    layout.trunks.forEach((x, index) => {
      pose.position.set(x, -0.3, -0.1);
      pose.rotation.set(0, (index % 2) * Math.PI, Math.PI / 2);
      pose.scale.set((layout.height + 0.6) / TRUNK_LENGTH, 1, 1);
      trunks.addPose(pose);
    });
    trunks.commit();
    reshape(this.shade, plantGreenery(layout, season, leaves, flowers));
    this.planted = { leaves: leaves.count, flowers: flowers.count };
    this.draw();
  }

  /** Where a bird's feet go. */
  seat(branch: number, slot: number, target: Vector3): Vector3 {
    const { perch, sag } = this.branches[branch]!;
    const along = perch.stem + slot;
    return target.set(perch.x + perch.side * along, perch.y - sag.value * along, 0);
  }

  /** 1 is the weight of a bird landing; less than 0 is one leaving. */
  push(branch: number, force: number): void {
    this.branches[branch]!.sag.speed += force * 0.5;
  }

  setBloom(branch: number, blooming: boolean): void {
    this.branches[branch]!.blooming = blooming;
  }

  animate(deltaS: number): void {
    let moved = false;
    for (const branch of this.branches) {
      const { sag, bloom, blooming } = branch;
      if (Math.abs(sag.value) + Math.abs(sag.speed) < 1e-4 && bloom === Number(blooming)) continue;
      sag.pull(0, deltaS);
      branch.bloom = clamp(bloom + (deltaS / BLOOM_S) * (blooming ? 1 : -3));
      moved = true;
    }
    if (moved) this.draw();
  }

  private grow({ length }: Perch, random: Random): Sprig[] {
    const sprigs: Sprig[] = [];
    const add = (batch: InstanceBatch, colours: number[], sprig: Omit<Sprig, 'batch' | 'colour'>) =>
      sprigs.push({ batch, colour: random.pick(colours), ...sprig });
    const leaf = (along: number, up: number, angle: number, size: number, blooms = false) =>
      add(this.leaves, LEAF_GREENS, {
        along,
        up,
        z: sprigs.length * 0.001 - 0.7,
        angle: angle + random.between(-0.2, 0.2),
        size,
        blooms,
      });

    leaf(length - 0.06, -0.03, 0.95, 0.36);
    leaf(length - 0.3, -0.12, -0.7, 0.42);
    leaf(length * 0.555, -0.36, -0.25, 0.4);
    leaf(length * 0.555, -0.36, -2.2, 0.32);
    for (let along = 0.6, step = 0; along < length - 0.1; along += 0.36, step++) {
      leaf(along, -0.1, 1.2, random.between(0.55, 0.8), true);
      leaf(along, -0.1, step % 2 ? -0.9 : 2, random.between(0.5, 0.65), true);
      const up = (step % 2 ? -0.12 : 0.16) + random.between(-0.06, 0.06);
      add(this.flowers, BLOSSOMS, {
        along,
        up,
        z: 0.3 + step * 0.002,
        angle: along,
        size: random.between(0.19, 0.29),
        blooms: true,
      });
    }
    return sprigs;
  }

  private draw(): void {
    const { limbs, leaves, flowers, planted } = this;
    limbs.clear();
    leaves.clear(planted.leaves);
    flowers.clear(planted.flowers);
    for (const { perch, sag, bloom, sprigs } of this.branches) {
      const { x, y, side, length } = perch;
      pose.position.set(x, y, 0);
      pose.rotation.set(0, side === 1 ? 0 : Math.PI, -sag.value);
      pose.scale.set(length / BRANCH_LENGTH, 1, 1);
      limbs.addPose(pose);
      for (const { batch, colour, along, up, z, angle, size, blooms } of sprigs) {
        if (blooms && bloom === 0) continue;
        // Blossom opens from the trunk outwards.
        const open = blooms ? overshoot(bloom * 2 - along / length, BLOOM_OVERSHOOT) : 1;
        const heading = side === 1 ? angle : Math.PI - angle;
        batch.add(x + side * along, y + up - sag.value * along, z, colour, size * open, heading);
      }
    }
    limbs.commit();
    leaves.commit();
    flowers.commit();
  }
}
