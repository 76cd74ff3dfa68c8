import { Easing } from '@tweenjs/tween.js';
import { Group, InstancedMesh, Mesh, MeshBasicMaterial, Object3D, type Vector3 } from 'three';
import { Random } from '../../../core/random.js';
import { MAX_BRANCHES } from '../rules/board.js';
import { woodMaterial, type Ink } from './cel-materials.js';
import { flowerShape, Foliage, leafShape } from './foliage.js';
import { GREENERY_Z, plantGreenery } from './greenery.js';
import type { Layout, Perch } from './layout.js';
import { CelBuilder } from './cel-builder.js';
import type { Season } from './seasons.js';

const BRANCH_LENGTH = 5;
const TRUNK_LENGTH = 10;
const SPRING = { stiffness: 150, damping: 7 };
const BLOOM_S = 0.7;
const LEAF_GREENS = [0x58b548, 0x86cf4c, 0x3f9f4e];
const BLOSSOMS = [0xffffff, 0xffd0e0, 0xffe9f0];

/** A leaf or a flower that rides on a branch. */
interface Sprig {
  readonly foliage: Foliage;
  readonly index: number;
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
  /** Radians below level, and their rate of change. */
  sag: number;
  speed: number;
  bloom: number;
  blooming: boolean;
}

const pose = new Object3D();

/** The trees that the birds sit in. Branches bend under a landing, and blossom when they go out of play. */
export class Trees {
  readonly group = new Group();
  private readonly branchMesh: InstancedMesh;
  private readonly trunks: InstancedMesh;
  private readonly leaves: Foliage;
  private readonly flowers: Foliage;
  private readonly shade = new Mesh(undefined, new MeshBasicMaterial({ vertexColors: true }));
  private branches: Branch[] = [];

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
    this.branchMesh = new InstancedMesh(branch.build(), woodMaterial(ink, 1.5), MAX_BRANCHES);
    this.trunks = new InstancedMesh(trunk.build(), woodMaterial(ink, 3.4), MAX_BRANCHES);
    this.branchMesh.frustumCulled = this.trunks.frustumCulled = false;
    this.leaves = new Foliage(leafShape(), 2400, clock);
    this.flowers = new Foliage(flowerShape(), 300, clock);
    this.shade.position.z = GREENERY_Z;
    this.group.add(this.branchMesh, this.trunks, this.shade, this.leaves.mesh, this.flowers.mesh);
  }

  plant(layout: Layout, season: Season, inBloom: readonly boolean[]): void {
    const { trunks, leaves, flowers } = this;
    leaves.mesh.count = flowers.mesh.count = 0;
    const random = new Random('grove');
    this.branches = layout.perches.map((perch, index) => {
      const blooming = inBloom[index]!;
      return { perch, sprigs: this.grow(perch, random), sag: 0, speed: 0, bloom: Number(blooming), blooming };
    });
    this.branchMesh.count = this.branches.length;
    this.branches.forEach((_, index) => this.draw(index));

    trunks.count = layout.trunks.length;
    layout.trunks.forEach((x, index) => {
      pose.position.set(x, -0.3, -0.1);
      pose.rotation.set(0, (index % 2) * Math.PI, Math.PI / 2);
      pose.scale.set((layout.height + 0.6) / TRUNK_LENGTH, 1, 1);
      pose.updateMatrix();
      trunks.setMatrixAt(index, pose.matrix);
    });
    trunks.instanceMatrix.needsUpdate = true;
    this.shade.geometry.dispose();
    this.shade.geometry = plantGreenery(layout, season, leaves, flowers);
  }

  /** Where a bird's feet go. */
  seat(branch: number, slot: number, target: Vector3): Vector3 {
    const { perch, sag } = this.branches[branch]!;
    const along = perch.stem + slot;
    return target.set(perch.x + perch.side * along, perch.y - sag * along, 0);
  }

  /** 1 is the weight of a bird landing; less than 0 is one leaving. */
  push(branch: number, force: number): void {
    this.branches[branch]!.speed += force * 0.5;
  }

  setBloom(branch: number, blooming: boolean): void {
    this.branches[branch]!.blooming = blooming;
  }

  animate(deltaS: number): void {
    for (let index = 0; index < this.branches.length; index++) {
      const branch = this.branches[index]!;
      const resting = Math.abs(branch.sag) + Math.abs(branch.speed) < 1e-4;
      if (resting && branch.bloom === Number(branch.blooming)) continue;
      // Small steps keep the spring stable in a slow frame.
      for (let step = 0; step < 4; step++) {
        branch.speed -= ((branch.sag * SPRING.stiffness + branch.speed * SPRING.damping) * deltaS) / 4;
        branch.sag += (branch.speed * deltaS) / 4;
      }
      branch.bloom = Math.min(1, Math.max(0, branch.bloom + (deltaS / BLOOM_S) * (branch.blooming ? 1 : -3)));
      this.draw(index);
    }
  }

  private grow({ length }: Perch, random: Random): Sprig[] {
    const sprigs: Sprig[] = [];
    const add = (foliage: Foliage, colours: number[], sprig: Omit<Sprig, 'foliage' | 'index'>) =>
      sprigs.push({ foliage, index: foliage.add(random.pick(colours)), ...sprig });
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

  private draw(index: number): void {
    const { perch, sag, bloom, sprigs } = this.branches[index]!;
    const { x, y, side, length } = perch;
    pose.position.set(x, y, 0);
    pose.rotation.set(0, side === 1 ? 0 : Math.PI, -sag);
    pose.scale.set(length / BRANCH_LENGTH, 1, 1);
    pose.updateMatrix();
    this.branchMesh.setMatrixAt(index, pose.matrix);
    this.branchMesh.instanceMatrix.needsUpdate = true;
    for (const { foliage, index, along, up, z, angle, size, blooms } of sprigs) {
      // Blossom opens from the trunk outwards.
      const open = blooms ? Easing.Back.Out(Math.min(1, Math.max(0, bloom * 2 - along / length))) : 1;
      foliage.place(
        index,
        x + side * along,
        y + up - sag * along,
        z,
        side === 1 ? angle : Math.PI - angle,
        size * open,
      );
    }
  }
}
