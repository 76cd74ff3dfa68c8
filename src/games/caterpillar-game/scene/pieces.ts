import { Group, Vector3, type Color } from 'three';
import { clamp, overshoot, TURN } from '../../../stage/motion.js';
import { Particles } from '../../../stage/particles.js';
import { around, tipOf, type End, type Move, type Point } from '../rules/grid.js';
import { allCells, obstacleAt, occupantOf, type Cue, type State } from '../rules/run.js';
import { createBatches } from './batches.js';
import { Butterflies } from './butterflies.js';
import { CaterpillarModel, type Frame } from './caterpillar-model.js';
import { colours, LOOKS, WHITE } from './looks.js';
import { star } from './shapes.js';

export interface Grip {
  readonly who: number;
  readonly end: End;
}

const [GOLD, SHADE] = colours('ffd21f 1c4a14') as [Color, Color];
const FALLING = new Vector3(0, -2, 0);
const BURST_S = 0.25;
const MOST_LEAN = 0.19;
const STITCHES = 8;

/** Everything on the board that moves: caterpillars, cocoons, markers and celebrations. */
export class Pieces {
  readonly group = new Group();
  /** The steps to point out. */
  plan: readonly Move[] = [];
  private readonly batches = createBatches();
  private readonly sparkles = new Particles(star(4, 0.34), 160);
  private readonly butterflies = new Butterflies();
  private state!: State;
  private models: (CaterpillarModel | null)[] = [];
  /** For each caterpillar, the time since the last of it went in. */
  private homeS: number[] = [];
  private grip: Grip | null = null;
  private openings: Point[] = [];
  private meadow: Point[] = [];

  constructor(private readonly onEmerge: (won: boolean) => void) {
    this.group.add(this.sparkles.mesh, ...this.batches.all.map((batch) => batch.mesh));
  }

  open(state: State): void {
    this.models = [];
    this.homeS = [];
    this.sparkles.clear();
    this.butterflies.clear();
    this.meadow = allCells(state).filter((point) => !occupantOf({ ...state, caterpillars: [] }, point));
    this.jumpTo(state, false);
  }

  /** For undo, redo and restart. */
  jumpTo(state: State, animated: boolean): void {
    this.state = state;
    this.models = state.caterpillars.map(({ body, cocoon, home }, who) => {
      const model = this.models[who];
      if (!home)
        return model?.crawler.rewindTo(body) ? model : new CaterpillarModel(who, body, cocoon, animated);
      if (!model?.crawler.goingHome) this.homeS[who] = model ? 0 : (this.homeS[who] ?? 9);
      return model?.crawler.goingHome ? model : null;
    });
  }

  show(state: State, cue: Cue): void {
    this.state = state;
    const { caterpillar: who, end, to } = cue.move;
    const model = this.models[who]!;
    if (cue.type !== 'blocked') return model.step(end, to, cue.type === 'home');
    const [x, y] = tipOf(state.caterpillars[who]!.body, end);
    model.bump(end, [to[0] - x, to[1] - y]);
    if (cue.by.kind === 'body' && cue.by.who !== who) this.models[cue.by.who]?.feel('startled', 0.8);
  }

  /** Call it after every change of the grip or the position. */
  hold(grip: Grip | null): void {
    this.grip = grip;
    for (const model of this.models) if (model) model.held = model.who === grip?.who ? grip.end : null;
    const tip = grip && tipOf(this.state.caterpillars[grip.who]!.body, grip.end);
    this.openings = tip ? around(tip).filter((point) => !obstacleAt(this.state, grip.who, point)) : [];
  }

  draw(frame: Frame, dragging: boolean): void {
    const { batches, models } = this;
    for (const batch of batches.all) batch.clear();
    this.drawOpenings(dragging ? frame.finger : null, frame);
    this.drawPlan(frame);
    for (let who = 0; who < models.length; who++) {
      const model = models[who];
      model?.draw(batches, frame);
      if (model?.gone) this.emerge(who, frame);
      if (!model) this.homeS[who]! += frame.deltaS;
      this.drawCocoon(who, frame);
    }
    if (!models.some(Boolean)) this.drawMeadow();
    this.butterflies.draw(batches, frame.deltaS);
    this.sparkles.animate(frame.deltaS);
    for (const batch of batches.all) batch.commit();
  }

  private emerge(who: number, { motion }: Frame): void {
    this.models[who] = null;
    this.homeS[who] = 0;
    for (const other of this.models) other?.feel('joyful', 0.9);
    const won = !this.models.some(Boolean);
    this.onEmerge(won);
    if (!motion) return;
    const [x, y] = this.state.caterpillars[who]!.cocoon;
    const { skin, pale } = LOOKS[who]!;
    const wings = won ? [skin, ...LOOKS.slice(0, 6).map((look) => look.skin)] : [skin, pale];
    const inwards = Math.atan2(y - this.state.height / 2, this.state.width / 2 - x);
    this.butterflies.release(x, -y, inwards, wings, won ? 16 : 4);
    this.sparkles.burst({
      at: new Vector3(x, -y, 1.2),
      count: won ? 70 : 26,
      colours: [WHITE, GOLD, skin],
      size: 0.17,
      lifeS: won ? 1.6 : 0.9,
      speed: won ? 10 : 5.5,
      gravity: FALLING,
      drag: 2.6,
    });
  }

  private drawCocoon(who: number, { timeS, motion, symbolSize }: Frame): void {
    const { torus, dot, symbol, shadow, glow, bead } = this.batches;
    const [x, row] = this.state.caterpillars[who]!.cocoon;
    const look = LOOKS[who]!;
    const model = this.models[who];
    const burst = model ? 0 : this.homeS[who]! / BURST_S;
    if (burst >= 1) return;
    const beckons = this.grip?.who === who;
    const pulse = beckons ? 0.07 + Math.sin(timeS * 7) * 0.05 * motion : 0;
    const fill = model ? model.swallowed : 1;
    const size = (1 + pulse + fill * 0.3 + Math.sin(fill * 26) * 0.06) * overshoot(1 - burst);
    shadow.add(x + 0.04, -row - 0.05, 0.02, SHADE, 0.6 * size);
    if (beckons) glow.add(x, -row, 0.03, WHITE, 0.8 * size);
    torus.add(x, -row, 0.12, look.skin, 0.345 * size);
    dot.add(x, -row, 0.14, look.mark === WHITE ? look.deep : look.pale, 0.28 * size, 0, 0.27 * size, 0.002);
    symbol[who]!.add(x, -row - 0.02, 0.22, look.mark, symbolSize * 0.36 * size * (1 - fill));
    // Silk is wound around the ring.
    for (let stitch = 0; stitch < STITCHES; stitch++) {
      const angle = ((stitch + 0.5) / STITCHES) * TURN + fill * 4;
      const reach = 0.345 * size;
      bead.add(
        x + Math.cos(angle) * reach,
        Math.sin(angle) * reach - row,
        0.12,
        look.pale,
        0.145 * size,
        angle + 0.4,
        0.06 * size,
        0.15 * size,
      );
    }
  }

  /** Arrows on the cells that the held end can enter, and a ghost on the one that the finger is heading for. */
  private drawOpenings(finger: Point | null, { timeS, motion }: Frame): void {
    const { grip, batches } = this;
    const model = grip && this.models[grip.who];
    if (!model) return;
    const [x, y] = tipOf(this.state.caterpillars[grip.who]!.body, grip.end);
    const dx = finger ? finger[0] - x : 0;
    const dy = finger ? finger[1] - y : 0;
    model.pullX = clamp(dx * 0.5, -MOST_LEAN, MOST_LEAN);
    model.pullY = clamp(-dy * 0.5, -MOST_LEAN, MOST_LEAN);
    const look = LOOKS[grip.who]!;
    for (const [column, row] of this.openings) {
      const keen = clamp(((column - x) * dx + (row - y) * dy) * 3);
      const nudge = Math.sin(timeS * 6) * 0.04 * motion;
      batches.glow.add(column, -row, 0.04, look.bold, 0.48 * keen);
      const angle = Math.atan2(y - row, column - x);
      batches.arrow.add(
        column + (column - x) * nudge,
        (y - row) * nudge - row,
        0.1,
        keen > 0.5 ? WHITE : look.bold,
        0.18,
        angle,
      );
    }
  }

  private drawPlan({ timeS, motion }: Frame): void {
    const { plan, batches } = this;
    if (!plan[0]) return;
    const { caterpillar, end } = plan[0];
    const look = LOOKS[caterpillar]!;
    let from = tipOf(this.state.caterpillars[caterpillar]!.body, end);
    batches.glow.add(from[0], -from[1], 0.03, WHITE, 0.8 + Math.sin(timeS * 6) * 0.08 * motion);
    for (let index = 0; index < plan.length; index++) {
      const { to } = plan[index]!;
      const angle = Math.atan2(from[1] - to[1], to[0] - from[0]);
      const next = plan[index + 1]?.to;
      const size = 0.23 + Math.max(0, Math.sin(timeS * 6 - index)) * 0.06 * motion;
      batches.glow.add(to[0], -to[1], 0.04, WHITE, 0.5);
      batches.dot.add((from[0] + to[0]) / 2, -(from[1] + to[1]) / 2, 0.06, look.bold, 0.07);
      batches.arrow.add(
        to[0],
        -to[1],
        0.1,
        look.bold,
        size,
        next ? Math.atan2(to[1] - next[1], next[0] - to[0]) : angle,
      );
      from = to;
    }
  }

  /** After a win the board bursts into flower, outwards from the last cocoon. */
  private drawMeadow(): void {
    const sinceS = Math.min(...this.homeS);
    const [fromX, fromY] = this.state.caterpillars[this.homeS.indexOf(sinceS)]!.cocoon;
    for (const [x, y] of this.meadow) {
      const size =
        overshoot((sinceS - Math.hypot(x - fromX, y - fromY) * 0.09) * 2.5) * (0.3 + ((x + y) % 2) * 0.09);
      this.batches.bloom.add(
        x,
        -y,
        0.15,
        (x + y) % 2 ? LOOKS[(x * 2 + y * 3) % 5]!.pale : WHITE,
        size,
        x + y * 2 + size * 5,
      );
      this.batches.bead.add(x, -y, 0.2, GOLD, size * 0.3);
      this.batches.shadow.add(x + 0.04, -y - 0.04, 0.02, SHADE, size * 1.1);
    }
  }
}
