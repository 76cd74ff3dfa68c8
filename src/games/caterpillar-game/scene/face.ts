import type { Color } from 'three';
import type { InstanceBatch } from '../../../stage/instance-batch.js';
import { approach, clamp, Spring } from '../../../stage/motion.js';
import type { Batches } from './batches.js';
import { colours, INK, TILT_COS, TILT_SIN, WHITE, type Look } from './looks.js';

export type Mood = 'calm' | 'eager' | 'ouch' | 'startled' | 'joyful' | 'asleep';

const [BLUSH, TONGUE] = colours('ffa3b8 ff6b81') as [Color, Color];
const BLINK_S = 0.13;

/** Always turned to the player, whichever way its owner is crawling. Lengths are in head radii. */
export class Face {
  mood: Mood = 'calm';
  private readonly pupilX = new Spring(150, 6);
  private readonly pupilY = new Spring(130, 6);
  private readonly feelers = new Spring(110, 5);
  private blinkInS = 1 + Math.random() * 4;
  private mouth = 0;
  private x = 0;
  private y = 0;
  private z = 0;
  private radius = 0;
  private roll = 0;
  private headingX = 0;
  private headingY = 0;

  /** Moves the head. Its pupils and feelers are loose, and swing. */
  carry(x: number, y: number, z: number, radius: number, heading: number, deltaS: number): void {
    if (deltaS > 0 && this.radius > 0) {
      this.pupilX.speed -= clamp(x - this.x, -0.3, 0.3) * 26;
      this.pupilY.speed -= clamp(y - this.y, -0.3, 0.3) * 26;
      this.feelers.speed += clamp(x - this.x + (y - this.y) / 2, -0.3, 0.3) * 14;
    }
    this.x = x;
    this.y = y;
    this.z = z;
    this.radius = radius;
    this.headingX = Math.cos(heading);
    this.headingY = Math.sin(heading);
    this.roll = this.headingX * -0.16;
  }

  /** The gaze is a direction of any length up to 1. */
  animate(gazeX: number, gazeY: number, sway: number, deltaS: number): void {
    if (deltaS === 0 && this.pupilX.speed === 0) [this.pupilX.value, this.pupilY.value] = [gazeX, gazeY];
    this.pupilX.pull(gazeX, deltaS);
    this.pupilY.pull(gazeY, deltaS);
    this.feelers.pull(sway, deltaS);
    this.mouth = approach(this.mouth, this.mood === 'eager' || this.mood === 'joyful' ? 1 : 0, 20, deltaS);
  }

  blink(deltaS: number): void {
    if ((this.blinkInS -= deltaS) < -BLINK_S) this.blinkInS = 1.5 + Math.random() * 4;
  }

  draw({ segment, dot, arc, grin, bead }: Batches, look: Look): void {
    const { mood } = this;
    const shut = mood === 'ouch' || mood === 'joyful' || mood === 'asleep' || this.blinkInS < 0;
    const size = mood === 'startled' ? 0.52 : 0.44 + this.mouth * 0.04;
    const swing = 0.2 / Math.max(1, Math.hypot(this.pupilX.value, this.pupilY.value));
    const pupil = mood === 'startled' ? 0.14 : 0.23;
    for (let side = -1; side < 2; side += 2) {
      const across = side * 0.42;
      this.put(segment, across, 0.24, 0.8, shut ? look.pale : WHITE, size);
      if (mood === 'ouch')
        this.put(arc, across + side * 0.1, 0.24, 1.4, INK, 0.17, (side * Math.PI) / 2, 0.3);
      else if (mood === 'joyful') this.put(arc, across, 0.15, 1.4, INK, 0.24);
      else if (shut) this.put(arc, across, 0.24, 1.4, INK, 0.25, Math.PI, 0.18);
      else {
        const x = across - side * 0.04 + this.pupilX.value * swing;
        const y = 0.22 + this.pupilY.value * swing;
        this.put(dot, x, y, 1.4, INK, pupil);
        this.put(dot, x - pupil * 0.35, y + pupil * 0.4, 1.5, WHITE, pupil * 0.34);
      }
      this.put(dot, side * 0.6, -0.36, 1, BLUSH, 0.16, 0, 0.11);

      const lean = side * (mood === 'asleep' ? 0.95 : 0.42 - this.mouth * 0.14) - this.feelers.value;
      const [x, y] = [Math.sin(lean), Math.cos(lean)];
      this.put(dot, side * 0.3 + x * 0.28, 0.72 + y * 0.28, 0.75, INK, 0.05, -lean, 0.36);
      this.put(bead, side * 0.3 + x * 0.62, 0.72 + y * 0.62, 0.9, look.pale, 0.17);
    }
    if (mood === 'startled' || mood === 'asleep') this.put(dot, 0, -0.5, 1.1, INK, 0.11, 0, 0.14);
    else if (mood === 'ouch') this.put(arc, 0, -0.6, 1.1, INK, 0.22, 0, 0.17);
    else if (this.mouth < 0.3) this.put(arc, 0, -0.36, 1.1, INK, 0.26, Math.PI, 0.22);
    else {
      this.put(grin, 0, -0.32, 1.1, INK, 0.37, 0, 0.42 * this.mouth);
      this.put(dot, 0, -0.6, 1.2, TONGUE, 0.19, 0, 0.11 * this.mouth);
    }
  }

  /** Places a feature across, up and out from the middle of the head, as the camera sees it. */
  private put(
    batch: InstanceBatch,
    across: number,
    up: number,
    out: number,
    colour: Color,
    size: number,
    angle = 0,
    tall = size,
  ): void {
    const { radius, roll } = this;
    const x = (across - up * roll + this.headingX * 0.15) * radius;
    const y = (up + across * roll + this.headingY * 0.08) * radius;
    const z = out * radius;
    batch.add(
      this.x + x,
      this.y + y * TILT_COS - z * TILT_SIN,
      this.z + y * TILT_SIN + z * TILT_COS,
      colour,
      size * radius,
      angle + roll,
      tall * radius,
      Math.min(size, tall) * radius * (out > 0.95 ? 0.1 : 1),
    );
  }
}
