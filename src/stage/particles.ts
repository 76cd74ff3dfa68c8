import {
  DoubleSide,
  MeshBasicMaterial,
  Object3D,
  Vector3,
  type BufferGeometry,
  type ColorRepresentation,
} from 'three';
import { InstanceBatch } from './instance-batch.js';
import { TURN } from './motion.js';

export interface Burst {
  readonly at: Vector3;
  readonly count: number;
  readonly colours: readonly ColorRepresentation[];
  readonly size: number;
  readonly lifeS: number;
  /** The most that a particle gets in a random direction, in world units a second. */
  readonly speed: number;
  /** Added to every particle's velocity. */
  readonly drift?: Vector3;
  /** Acceleration. */
  readonly gravity?: Vector3;
  /** The share of speed lost each second, roughly. Default 1. */
  readonly drag?: number;
  /** Radians a second. Default 0, which keeps a flat shape facing along z. */
  readonly tumble?: number;
}

interface Particle {
  readonly burst: Burst;
  readonly position: Vector3;
  readonly velocity: Vector3;
  readonly colour: ColorRepresentation;
  readonly size: number;
  readonly lifeS: number;
  readonly angle: number;
  ageS: number;
}

const pose = new Object3D();

/** Confetti, dust, feathers and sparks of one shape, in one draw call. They swell, fly and shrink away. */
export class Particles {
  private readonly batch: InstanceBatch;
  private alive: Particle[] = [];

  constructor(
    shape: BufferGeometry,
    private readonly capacity = 200,
  ) {
    this.batch = new InstanceBatch(shape, new MeshBasicMaterial({ side: DoubleSide }), capacity);
  }

  get mesh(): Object3D {
    return this.batch.mesh;
  }

  burst(burst: Burst): void {
    const vary = () => 0.65 + Math.random() * 0.55;
    for (let index = 0; index < burst.count && this.alive.length < this.capacity; index++) {
      const velocity = new Vector3()
        .randomDirection()
        .multiplyScalar(burst.speed * (0.3 + Math.random() * 0.7));
      this.alive.push({
        burst,
        position: burst.at.clone(),
        velocity: burst.drift ? velocity.add(burst.drift) : velocity,
        colour: burst.colours[index % burst.colours.length]!,
        size: burst.size * vary(),
        lifeS: burst.lifeS * vary(),
        angle: Math.random() * TURN,
        ageS: 0,
      });
    }
  }

  /** Returns whether any are still alive. */
  animate(deltaS: number): boolean {
    if (this.alive.length === 0) return false;
    this.alive = this.alive.filter((particle) => (particle.ageS += deltaS) < particle.lifeS);
    this.batch.clear();
    for (const { burst, position, velocity, colour, size, lifeS, angle, ageS } of this.alive) {
      if (burst.gravity) velocity.addScaledVector(burst.gravity, deltaS);
      velocity.multiplyScalar(Math.exp(-(burst.drag ?? 1) * deltaS));
      pose.position.copy(position.addScaledVector(velocity, deltaS));
      // Each starts at its own angle, or a whole burst would turn edge-on at once.
      const turn = burst.tumble ? angle + burst.tumble * ageS : 0;
      pose.rotation.set(turn, turn * 0.6, angle + turn * 0.3);
      const age = ageS / lifeS;
      pose.scale.setScalar(size * Math.min(1, 0.3 + age * 8, (1 - age) * 2.5));
      this.batch.addPose(pose, colour);
    }
    this.batch.commit();
    return this.alive.length > 0;
  }

  clear(): void {
    this.alive = [];
    this.batch.clear();
    this.batch.commit();
  }
}
