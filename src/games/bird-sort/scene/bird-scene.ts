import { Box3, OrthographicCamera, Scene, Vector3 } from 'three';
import { approach, clamp } from '../../../stage/motion.js';
import { Particles } from '../../../stage/particles.js';
import { rayAt, type Pixel } from '../../../stage/picking.js';
import type { ViewHost } from '../../../stage/view-host.js';
import type { Box } from '../../../stage/view.js';
import { isGathered, type Board, type Move } from '../rules/board.js';
import { Backdrop } from './backdrop.js';
import { BirdMeshes } from './bird-meshes.js';
import type { Bird } from './bird.js';
import { Flock, type FlockEvents } from './flock.js';
import { leafShape } from './foliage.js';
import { Trees } from './trees.js';
import { Guides } from './guides.js';
import { layOut, type Layout, type Rect } from './layout.js';
import { Pollen } from './pollen.js';
import { seasonOf } from './seasons.js';
import { LOOKS } from './species.js';

const OUTLINE = { units: 0.024, leastPx: 0.9, mostPx: 2 };
const LANDING_SHAKE_PX = 1.6;
const WIN_SHAKE_PX = 6;
const THUD_GAP_S = 0.05;
/** How long birds watch the last place touched, and how long the longest reaction to anything lasts. */
const ATTENTION_S = 1.8;
const CONFETTI = [0xffffff, 0xffd23d, 0xff8dbb, 0xff7a52, 0x62b4ff, 0x9bd654];
const FALL = new Vector3(0, -3.2, 0);

type Host = Pick<ViewHost, 'settings' | 'sound' | 'vibrate'>;

/** The scene, and the sounds and shakes that go with what happens in it. */
export class BirdScene implements FlockEvents {
  readonly scene = new Scene();
  readonly camera = new OrthographicCamera(0, 1, 1, 0, -50, 50);
  layout!: Layout;
  hint: Move | null = null;
  /** The branch under the finger, the mouse or the keyboard's cursor. */
  aimed: number | null = null;

  private readonly ink = { value: 0 };
  private readonly breeze = { value: 0 };
  private readonly backdrop = new Backdrop();
  private readonly trees = new Trees(this.ink, this.breeze);
  readonly flock = new Flock(this.trees, this);
  private readonly meshes = new BirdMeshes(this.ink);
  private readonly guides = new Guides(this.trees);
  private readonly pollen = new Pollen(this.breeze);
  private readonly feathers = new Particles(leafShape(), 260);
  private readonly world = { nowS: 0, deltaS: 0, lively: true, gaze: null as Vector3 | null };
  private readonly attention = new Vector3();
  private box!: Box;
  private board: Board = [];
  private stirredAtS = -Infinity;
  private landedAtS = -Infinity;
  private shakePx = 0;
  private parallax = 0;

  constructor(private readonly host: Host) {
    const { backdrop, trees, meshes, guides, pollen, feathers } = this;
    this.scene.add(backdrop.group, trees.group, meshes.group, guides.mesh, pollen.points, feathers.mesh);
  }

  /** Lays a board out in a box. Birds keep doing what they were doing. */
  fit(box: Box, board: Board, captionPx = 0, level = 1): void {
    const season = seasonOf(level);
    this.box = box;
    this.board = board;
    const layout = (this.layout = layOut(box, board.length, captionPx));
    Object.assign(this.camera, { right: layout.width, top: layout.height }).updateProjectionMatrix();
    this.ink.value = clamp(OUTLINE.units * layout.unitPx, OUTLINE.leastPx, OUTLINE.mostPx) / layout.unitPx;
    this.backdrop.paint(layout.width, layout.height, season);
    this.trees.plant(layout, season, board.map(isGathered));
    this.pollen.fit(layout, box.pixelRatio);
  }

  /** Shows the board of the last `fit` at rest. */
  open(): void {
    this.hint = null;
    this.shakePx = 0;
    this.stirredAtS = -Infinity;
    this.feathers.clear();
    this.flock.open(this.board, this.layout, this.host.settings.motion);
    if (!this.host.settings.motion) return;
    // A bob of greeting runs through the birds.
    for (const bird of this.flock.birds)
      bird.act('land', this.world.nowS + 0.15 + bird.branch * 0.04 + bird.slot * 0.05);
  }

  show(board: Board): void {
    board.forEach((birds, branch) => {
      if (birds.length < this.board[branch]!.length) this.trees.push(branch, -0.4);
      if (!isGathered(birds)) this.trees.setBloom(branch, false);
    });
    this.board = board;
    this.hint = null;
    this.flock.follow(board);
    this.stirredAtS = this.world.nowS;
  }

  /** The point of the world and the branch that a ray through a point of the box meets. */
  pick(point: Pixel): { at: Vector3; branch: number | null } {
    const { ray } = rayAt(point, this.box, this.camera);
    const meets = ({ left, right, bottom, top }: Rect) =>
      ray.intersectsBox(new Box3(new Vector3(left, bottom, -60), new Vector3(right, top, -59)));
    // A hovering bird's head is in front of the branch above, and a tap there means the bird.
    const { lifted, heldAt } = this.flock;
    const bird = heldAt ? undefined : this.flock.on(lifted).at(-1);
    // One that is still flying in would catch the taps meant for whatever it passes.
    const feet = bird && this.isOverSeat(bird) ? bird.position : undefined;
    const onLifted =
      feet && meets({ left: feet.x - 0.45, right: feet.x + 0.45, bottom: feet.y, top: feet.y + 1.45 });
    const branch = onLifted ? lifted! : this.layout.perches.findIndex(({ area }) => meets(area));
    return { at: ray.origin.clone().setZ(0), branch: branch < 0 ? null : branch };
  }

  /** Turns every head. */
  attract(at: Vector3): void {
    this.attention.copy(at);
    this.stirredAtS = this.world.nowS;
  }

  seat(branch: number, slot: number): Vector3 {
    return this.trees.seat(branch, slot, new Vector3());
  }

  nudge(branch: number): void {
    this.trees.push(branch, 0.45);
    this.stirredAtS = this.world.nowS;
  }

  /** The outermost bird of a branch gives its call. */
  call(branch: number): void {
    const bird = this.flock.on(branch).at(-1)!;
    bird.act('sing', this.world.nowS);
    this.host.sound(bird.species, { pitch: 0.96 + Math.random() * 0.08 });
    this.attract(bird.position);
  }

  refuse([from, to]: Move): void {
    const { nowS } = this.world;
    this.flock.on(from).at(-1)?.act('shake', nowS);
    if (to !== from)
      for (const bird of this.flock.on(to))
        bird.act(bird === this.flock.on(to).at(-1) ? 'shake' : 'flinch', nowS);
    this.stirredAtS = nowS;
    this.host.sound('refuse');
    this.host.vibrate([12, 50, 12]);
  }

  /** Everyone shakes their heads. */
  despair(): void {
    this.stirredAtS = this.world.nowS;
    for (const bird of this.flock.birds) bird.act('shake', this.world.nowS + 0.55 + Math.random() * 0.3);
  }

  landed(bird: Bird): void {
    this.trees.push(bird.branch, 1 / (this.flock.on(bird.branch).length - bird.slot));
    // A restart lands dozens of birds at once.
    if (this.world.nowS - this.landedAtS < THUD_GAP_S) return;
    this.landedAtS = this.world.nowS;
    this.shakePx = Math.max(this.shakePx, LANDING_SHAKE_PX);
    this.attract(bird.position);
    this.scatter(bird.goal, 4, [LOOKS[bird.species].colour, 0x86cf4c], 2, 0.2);
    this.host.sound('land', { pitch: 0.9 + bird.slot * 0.1 });
    this.host.vibrate(8);
  }

  gathered(birds: readonly Bird[]): void {
    const { species } = birds[0]!;
    for (const bird of birds)
      this.scatter(bird.body.position, 9, [LOOKS[species].colour, 0xffffff, 0xffe680], 5, 0.3);
    this.host.sound('gather');
    this.host.sound(species, { delayS: 0.25, pitch: 1.12, gain: 0.8 });
    this.host.vibrate(25);
  }

  departed(branch: number): void {
    this.trees.push(branch, -1.2);
    this.trees.setBloom(branch, true);
    this.stirredAtS = this.world.nowS;
    this.host.sound('depart');
  }

  finished(): void {
    const { width, height } = this.layout;
    this.shakePx = WIN_SHAKE_PX;
    for (const x of [0.2, 0.5, 0.8]) {
      this.scatter(
        new Vector3(width * x, height * 0.7, 0),
        60,
        CONFETTI,
        Math.max(width, height) * 0.9,
        (width + height) * 0.022,
        3.4,
      );
    }
    this.host.sound('win', { delayS: 0.3 });
    [...new Set(this.flock.birds.map((bird) => bird.species))].forEach((species, index, all) => {
      this.host.sound(species, { delayS: 0.6 + (index / all.length) * 1.2, gain: 0.5 });
    });
    this.host.vibrate([30, 60, 30, 60, 90]);
  }

  animate(deltaS: number): boolean {
    const { world, flock, layout } = this;
    const lively = this.host.settings.motion;
    world.nowS += deltaS;
    world.deltaS = deltaS;
    world.lively = lively;
    const stirred = world.nowS - this.stirredAtS < ATTENTION_S;
    world.gaze = flock.on(flock.lifted).at(-1)?.position ?? (stirred ? this.attention : null);
    if (lively) this.breeze.value += deltaS;

    this.trees.animate(deltaS);
    flock.animate(world, layout);
    this.meshes.draw(flock.birds);
    this.guides.draw(this.board, flock.lifted, this.aimed, this.hint, this.breeze.value);
    this.feathers.animate(deltaS);
    this.pollen.points.visible = lively;

    const lookingAt = world.gaze ? 1 - (2 * world.gaze.x) / layout.width : 0;
    const sway = clamp(lookingAt, -1, 1) * 0.6 + Math.sin(world.nowS * 0.25) * 0.4;
    this.parallax = lively ? approach(this.parallax, sway, 1.5, deltaS) : 0;
    this.backdrop.slide(this.parallax, this.breeze.value);
    this.shakePx = lively ? approach(this.shakePx, 0, 8, deltaS) : 0;
    this.camera.position.y = (Math.sin(world.nowS * 55) * this.shakePx) / layout.unitPx;
    return lively || stirred || flock.busy || flock.lifted !== null;
  }

  private scatter(
    from: Vector3,
    count: number,
    colours: number[],
    speed: number,
    size: number,
    lifeS = 0.9,
  ): void {
    if (!this.host.settings.motion) return;
    const at = new Vector3(from.x, from.y + 0.3, 20);
    this.feathers.burst({ at, count, colours, speed, size, lifeS, gravity: FALL, drag: 2, tumble: 5 });
  }

  private isOverSeat({ position, branch, slot }: Bird): boolean {
    const seat = this.seat(branch, slot);
    return Math.abs(position.x - seat.x) < 0.25 && Math.abs(position.y - seat.y) < 0.75;
  }
}
