import { approach, clamp, overshoot, shortestTurn, Spring } from '../../../stage/motion.js';
import type { End, Point } from '../rules/grid.js';
import type { Batches } from './batches.js';
import { Crawler } from './crawler.js';
import { Face, type Mood } from './face.js';
import { colours, INK, LOOKS, TILT_COS, TILT_SIN, WHITE } from './looks.js';

const RADIUS = { head: 0.485, segment: 0.405, joint: 0.345, tail: 0.37 };
const SWELL = 0.2;
const POP_S = 0.35;
const [SHADE] = colours('1c4a14');

/** What all the caterpillars share in one frame. */
export interface Frame {
  timeS: number;
  deltaS: number;
  /** 1, or 0 where the player asks for less motion. */
  motion: number;
  idleS: number;
  finger: Point | null;
  symbolSize: number;
}

/** One caterpillar: how it moves, how it feels, and how it is drawn. */
export class CaterpillarModel {
  readonly crawler: Crawler;
  /** The end that the player holds, and how far the finger is ahead of it, in the world's x and y. */
  held: End | null = null;
  pullX = 0;
  pullY = 0;
  /** How much of it has gone into the cocoon, from 0 to 1. */
  swallowed = 0;
  private readonly face = new Face();
  private readonly leanX = new Spring(380, 17);
  private readonly leanY = new Spring(380, 17);
  private readonly swell = new Spring(320, 15);
  private leading: End = 'head';
  private feeling: Mood = 'calm';
  private feelingS = 0;
  private heading = NaN;
  private ageS: number;

  constructor(
    readonly who: number,
    body: readonly Point[],
    private readonly cocoon: Point,
    popsIn: boolean,
  ) {
    this.crawler = new Crawler(body);
    this.ageS = popsIn ? 0 : 9;
  }

  get gone(): boolean {
    return this.crawler.goingHome && this.crawler.resting;
  }

  feel(mood: Mood, lengthS: number): void {
    this.feeling = mood;
    this.feelingS = lengthS;
  }

  step(end: End, to: Point, home: boolean): void {
    this.crawler.step(end, to, home);
    this.feelingS = 0;
  }

  bump(end: End, [dx, dy]: Point): void {
    this.leading = end;
    this.leanX.speed += dx * 7;
    this.leanY.speed -= dy * 7;
    this.swell.speed -= 14;
    this.feel('ouch', 0.5);
  }

  draw(batches: Batches, frame: Frame): void {
    const { crawler, who, face } = this;
    const { deltaS, timeS, motion } = frame;
    const { xs, ys } = crawler;
    const look = LOOKS[who]!;
    const last = xs.length - 1;
    crawler.animate(deltaS);
    this.ageS += deltaS;
    this.feelingS -= deltaS;
    this.leading = this.held ?? this.leading;
    const leanX = this.leanX.pull(this.held ? this.pullX : 0, deltaS);
    const leanY = this.leanY.pull(this.held ? this.pullY : 0, deltaS);
    const swell = this.swell.pull(this.held ? 1 : 0, deltaS);
    const dancing = this.feeling === 'joyful' ? clamp(this.feelingS * 3) * motion : 0;
    this.swallowed = 0;

    for (let ball = 0; ball <= last; ball++) {
      const fromLead = this.leading === 'head' ? ball : last - ball;
      const near = Math.max(0, 1 - fromLead / 5);
      const [before, after] = [Math.max(0, ball - 1), Math.min(last, ball + 1)];
      const angle = Math.atan2(ys[before]! - ys[after]!, xs[before]! - xs[after]!);
      const wave = Math.sin(crawler.travelled * 2.6 - ball * 0.95) * crawler.effort * motion;
      const breath = Math.sin(timeS * 2.2 - ball * 0.55 + who * 2) * motion;
      const x = xs[ball]! + leanX * near + Math.cos(angle) * wave * 0.05;
      const y = ys[ball]! + leanY * near + Math.sin(angle) * wave * 0.05;
      const outside = crawler.goingHome
        ? clamp(Math.hypot(xs[ball]! - this.cocoon[0], ys[ball]! + this.cocoon[1]) * 1.5)
        : 1;
      this.swallowed += (1 - outside) / xs.length;
      const isJoint = ball % 2 === 1;
      const usual =
        ball === 0 ? RADIUS.head : ball === last ? RADIUS.tail : isJoint ? RADIUS.joint : RADIUS.segment;
      const grown = overshoot(this.ageS / POP_S - ball * 0.05) * Math.sqrt(outside);
      const radius = usual * grown * (1 + swell * SWELL * near * near + breath * 0.022 + wave * 0.06);
      const hop = Math.max(0, wave) * 0.2 + dancing * Math.abs(Math.sin(timeS * 9 - ball * 0.5)) * 0.4;
      const z = radius * (ball === 0 ? 1.15 : 0.9) + hop + (this.held ? swell * near * 0.12 : 0);
      const stretch = ball === 0 ? 1 : 1 - wave * 0.12;

      batches.segment.add(
        x,
        y,
        z,
        isJoint ? look.pale : look.skin,
        radius * stretch,
        angle,
        radius / stretch,
        radius,
      );
      if (this.held) batches.glow.add(x, y, 0.03, WHITE, radius * (1.55 + near * near * 0.4) * clamp(swell));
      if (ball === 0) this.carryHead(x, y, z, radius, angle, frame);
      if (isJoint) continue;
      batches.shadow.add(x + 0.07, y - 0.06, 0.02, SHADE!, radius * 1.5);
      if (ball === 0) continue;

      const out = radius * 1.13;
      batches.symbol[who]!.add(
        x,
        y + 0.03 - out * TILT_SIN,
        z + out * TILT_COS,
        look.mark,
        radius * frame.symbolSize,
        wave * 0.2,
        radius * frame.symbolSize,
        0.002,
      );
      for (let side = -1; side < 2; side += 2) {
        for (let pair = -1; pair < 2; pair += 2) {
          const stride = Math.sin(crawler.travelled * 7 + ball + side * pair * 1.6) * crawler.effort * 0.22;
          const foot = angle + side * (Math.PI / 2 + pair * 0.36 + stride);
          const reach = radius * 1.04;
          batches.bead.add(
            x + Math.cos(foot) * reach,
            y + Math.sin(foot) * reach,
            z * 0.75,
            INK,
            radius * 0.27,
            foot,
            radius * 0.19,
          );
        }
      }
      if (ball === last) {
        const wag = angle + Math.sin(timeS * (this.held ? 12 : 3) + who) * 0.25 * motion;
        batches.segment.add(
          x - Math.cos(wag) * radius,
          y - Math.sin(wag) * radius,
          z + 0.08,
          look.pale,
          radius * 0.44,
        );
      }
    }
    face.draw(batches, look);
  }

  private carryHead(x: number, y: number, z: number, radius: number, angle: number, frame: Frame): void {
    const { face, who, crawler } = this;
    const { deltaS, timeS, finger, idleS, motion } = frame;
    const turn = shortestTurn(angle - this.heading) || 0;
    this.heading = angle - approach(turn, 0, 18, deltaS);
    face.carry(x, y, z, radius, this.heading, deltaS);

    const drowsy = idleS > 25 + who * 4 ? 'asleep' : 'calm';
    face.mood = crawler.goingHome
      ? 'joyful'
      : this.feelingS > 0
        ? this.feeling
        : this.held
          ? 'eager'
          : drowsy;
    // Left alone, it looks by turns ahead, at the player, and longingly at its cocoon.
    const glance = Math.floor(timeS * 0.45 + who * 1.37) % 3;
    const subject = finger ?? (glance === 2 ? this.cocoon : null);
    const gazeX = subject ? subject[0] - x : Math.cos(angle) * (glance ? 0.1 : 0.6);
    const gazeY = subject ? -subject[1] - y : Math.sin(angle) * (glance ? 0.1 : 0.6);
    const length = Math.max(1, Math.hypot(gazeX, gazeY));
    face.animate(gazeX / length, gazeY / length, Math.sin(timeS * 1.7 + who) * 0.12 * motion, deltaS);
    if (motion) face.blink(deltaS);
  }
}
