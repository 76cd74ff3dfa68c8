import { Object3D, Vector3 } from 'three';
import { approach, arch, clamp, overshoot, progress } from '../../../stage/motion.js';
import { speciesOf, type Species } from '../rules/board.js';
import { LOOKS } from './species.js';

export type Stance = 'perched' | 'hovering' | 'held' | 'away' | 'parading';

const GESTURE_S = { land: 0.42, shake: 0.6, flinch: 0.5, cheer: 0.72, sing: 0.36, stretch: 1, blink: 0.17 };
export type Gesture = keyof typeof GESTURE_S;

const BODY_YAW = 0.36;
const WINGBEAT_RADIANS_PER_S = 30;
/** Birds in the air pass in front of everything else. */
const AIR_Z = 4;

export interface Surroundings {
  readonly nowS: number;
  readonly deltaS: number;
  /** False keeps birds still unless something happens to them. */
  readonly lively: boolean;
  /** What everyone is watching, if anything. */
  readonly gaze: Vector3 | null;
}

interface Flight {
  readonly startS: number;
  readonly lengthS: number;
  readonly arc: number;
  readonly ease: (share: number) => number;
  readonly onArrival?: () => void;
}

const takeOff = (share: number) => 1 - Math.cos((share * Math.PI) / 2);
const glide = (share: number) => (1 - Math.cos(share * Math.PI)) / 2;
const hop = (share: number) => overshoot(share, 1.7);

/** One bird: where it is going, and how it looks on the way. */
export class Bird {
  readonly species: Species;
  readonly body = new Object3D();
  /** As the bird material reads it. */
  readonly pose = new Float32Array(16);
  /** Where it should be. The flock keeps this up to date, even in mid-flight. */
  readonly goal = new Vector3();
  readonly position = new Vector3();
  stance: Stance = 'perched';
  /** The way that it faces when it has no reason to face another: 1 is right. */
  side = 1;
  /** Wings ajar and crest up: the bird in the air is of its kind, and could land beside it. */
  eager = false;
  /** Less than 1 in a crowded parade. */
  size = 1;

  private flight: Flight | undefined;
  /** How much of the way of its latest flight is behind it. */
  private flown = 0;
  private readonly start = new Vector3();
  private readonly began: Partial<Record<Gesture, number>> = {};
  private readonly quirk = Math.random() * 100;
  private nextWhimS = 1 + Math.random() * 4;
  private glance = 0;
  private readonly eased = { facing: 1, air: 0, lean: 0, gazeX: 0, gazeY: 0, eager: 0, tilt: 0, size: 1 };

  constructor(
    readonly letter: string,
    public branch: number,
    public slot: number,
  ) {
    this.species = speciesOf(letter);
    this.body.rotation.order = 'ZXY';
  }

  get flying(): boolean {
    return this.flight !== undefined;
  }

  /** Flies to `goal` along a Bézier arc that rises by `arc`. It replaces any flight, from wherever the bird is. */
  fly(startS: number, lengthS: number, arc: number, onArrival?: () => void): void {
    const ease = this.stance === 'away' ? takeOff : arc ? glide : hop;
    this.flight = { startS, lengthS, arc, ease, onArrival };
    this.start.copy(this.position);
    this.flown = 0;
  }

  /** Goes on along its flight, and ends it when it is over. */
  advance(nowS: number): void {
    const { flight } = this;
    if (!flight) return;
    const share = progress(nowS, flight.startS, flight.lengthS);
    this.flown = flight.ease(share);
    if (share < 1) return;
    this.flight = undefined;
    flight.onArrival?.();
  }

  /** Puts it at its goal, at rest. */
  settle(): void {
    this.position.copy(this.goal);
    this.eased.facing = this.side;
    this.eased.size = this.size;
    this.eased.air = this.stance === 'perched' ? 0 : 1;
    this.eased.gazeX = this.side * 0.4;
  }

  act(gesture: Gesture, atS: number): void {
    this.began[gesture] = atS;
  }

  animate(world: Surroundings): void {
    const { nowS, deltaS, gaze } = world;
    const { eased, position } = this;
    const fromX = position.x;
    this.travel();
    const speed = deltaS > 0 ? (position.x - fromX) / deltaS : 0;
    const airborne = this.flying || this.stance !== 'perched';
    const arriving = this.stance === 'perched' && this.flown > 0.8;
    const facing = airborne && !arriving && Math.abs(speed) > 1.5 ? Math.sign(speed) : this.side;
    if (world.lively && nowS > this.nextWhimS) this.haveWhim(nowS);

    const watched = gaze && !airborne ? gaze : null;
    eased.gazeX = approach(
      eased.gazeX,
      watched ? clamp((watched.x - position.x) / 2, -1, 1) : facing * (0.4 - this.glance),
      11,
      deltaS,
    );
    eased.gazeY = approach(
      eased.gazeY,
      watched ? clamp((watched.y - position.y - 1) / 2.5, -1, 1) : 0,
      11,
      deltaS,
    );
    eased.tilt = approach(eased.tilt, watched ? 0 : this.glance, 8, deltaS);
    eased.facing = approach(eased.facing, facing, 14, deltaS);
    eased.air = approach(eased.air, airborne ? 1 : 0, airborne ? 30 : 16, deltaS);
    eased.lean = approach(eased.lean, arriving ? 0 : clamp(speed * -0.07, -0.7, 0.7), 14, deltaS);
    eased.eager = approach(eased.eager, this.eager ? 1 : 0, 12, deltaS);
    eased.size = approach(eased.size, this.size, 5, deltaS);
    this.strikePose(world);
  }

  private travel(): void {
    const { position, start, goal } = this;
    if (!this.flight) {
      position.copy(goal);
      return;
    }
    // A quadratic Bézier curve whose control point is above the middle of the way.
    const share = this.flown;
    position.lerpVectors(start, goal, share);
    position.y += 4 * share * (1 - share) * this.flight.arc;
  }

  private haveWhim(nowS: number): void {
    const whim = Math.random();
    this.act(whim < 0.04 ? 'stretch' : 'blink', nowS);
    this.glance = whim > 0.7 ? Math.random() * 1.5 - 0.4 : 0;
    this.nextWhimS = nowS + 1.2 + Math.random() * 3.5;
  }

  /** How far through a gesture the bird is, or 0 outside it. */
  private through(gesture: Gesture, nowS: number): number {
    const share = progress(nowS, this.began[gesture] ?? -Infinity, GESTURE_S[gesture]);
    return share < 1 ? share : 0;
  }

  private strikePose({ nowS, lively }: Surroundings): void {
    const { body, pose, eased, quirk } = this;
    const { profile = 1, drowsy = 0 } = LOOKS[this.species];
    const { air, eager } = eased;
    const land = this.through('land', nowS);
    const shake = this.through('shake', nowS);
    const cheer = this.through('cheer', nowS);
    const flinch = arch(Math.sqrt(this.through('flinch', nowS)));
    const sing = arch(this.through('sing', nowS));
    const stretch = arch(this.through('stretch', nowS));
    const breath = lively ? Math.sin(nowS * 2.3 + quirk) : 0;
    const beat = Math.sin(nowS * WINGBEAT_RADIANS_PER_S + quirk);
    const joy = Math.min(1, arch(cheer) * 2);

    const squash =
      Math.sin(land * 9) * (1 - land) * 0.24 + flinch * 0.12 - breath * 0.016 - sing * 0.06 - stretch * 0.05;
    const size = eased.size * (1 + air * 0.1);
    body.scale.set(size * (1 + squash * 0.7), size * (1 - squash), size);
    body.position.copy(this.position);
    body.position.y += Math.abs(Math.sin(cheer * Math.PI * 2)) * 0.3 - air * beat * 0.03;
    body.position.z += this.flying || this.stance !== 'perched' ? AIR_Z + this.slot : 0;
    const yaw = eased.facing * BODY_YAW * profile;
    body.rotation.set(
      0,
      yaw + Math.abs(eased.lean) * eased.facing * 0.5,
      eased.lean + breath * 0.012 + flinch * this.side * 0.14,
    );

    // Eyes do most of the looking. A head that turned right round would lose the profile that names its species.
    const wag = Math.sin(shake * 22) * arch(shake);
    const headYaw = eased.facing * 0.04 + eased.gazeX * 0.17 + wag * 0.8;
    pose[0] = headYaw * (0.5 + profile / 2);
    pose[1] = -eased.gazeY * 0.24 - sing * 0.25 - joy * 0.18 + breath * 0.025;
    pose[2] =
      eased.tilt * this.side * 0.2 +
      eased.gazeY * this.side * 0.12 -
      eased.lean * 0.6 +
      Math.sin(cheer * 12.6) * 0.16;
    pose[3] = (eased.facing * 0.62 - eased.gazeX * 0.06 + wag * 0.5) * profile;
    const flapping = Math.max(air, joy);
    pose[4] = Math.max(flapping, stretch * 0.8, eager * 0.3);
    pose[5] =
      flapping * (1.5 + beat * 0.75) +
      (1 - flapping) * (stretch * 1.1 + eager * 0.4 + flinch * 0.3 + breath * 0.02);
    pose[6] = Math.max(sing, joy * 0.8, flinch * 0.5, stretch * 0.7);
    pose[7] = Math.max(flapping, eager, sing) - flinch + breath * 0.06;
    pose[8] = eased.gazeX;
    pose[9] = eased.gazeY;
    pose[10] = Math.max(
      drowsy * (1 - Math.max(air, eager)),
      arch(this.through('blink', nowS)) * 1.2,
      stretch * 1.4,
    );
    pose[11] = cheer > 0 || this.stance === 'parading' ? 1 : shake > 0 || flinch > 0.3 ? -1 : 0;
    pose[12] = breath * 0.04 + Math.sin(land * 14) * (1 - land) * 0.35 + eased.lean * 0.6;
  }
}
