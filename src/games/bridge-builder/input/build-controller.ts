import type { Host } from '../host.js';
import { distance, jointsOf, samePoint, type Beam, type Point } from '../rules/beams.js';
import { anchorsOf } from '../rules/crossing.js';
import { deckBetween } from '../rules/deck.js';
import { MATERIALS, type MaterialName } from '../rules/materials.js';
import { whyNot, type Misplacement } from '../rules/placement.js';
import type { BridgeRun } from '../rules/run.js';
import type { SideCamera } from '../scene/side-camera.js';
import { distanceToLine, snapEnd } from './snapping.js';

/** From this zoom on, the grid has half metres too. */
const FINE_GRID_PX_PER_M = 40;
const MAGNET_M = 0.7;
const MAGNET_PX = 10;

/** What the player's hand is doing at the drawing board, whether by finger, mouse or keys. */
export class BuildController {
  run!: BridgeRun;
  joints: Point[] = [];
  anchorCount = 0;
  /** The joints of a straight road from bank to bank, which pull like the grid's points. */
  deckPoints: Point[] = [];
  material: MaterialName = 'road';
  erasing = false;
  /** From the choice of a material until the next beam is begun, its figures are on show. */
  justChosen = false;
  /** The beam in hand, and why it would be refused. */
  draft?: Beam;
  refusal: Misplacement | null = null;
  /** The keyboard's place on the board, while the keyboard is in use. */
  cursor?: Point;
  /** The joint under the mouse. */
  hovered?: Point;
  /** The beam whose figures are on show. */
  inspected?: Beam;

  constructor(
    private readonly host: Host,
    private readonly camera: SideCamera,
    private readonly suggestedPoints: () => Point[],
  ) {}

  get pitchM(): number {
    return this.camera.pxPerM >= FINE_GRID_PX_PER_M ? 0.5 : 1;
  }

  follow(run: BridgeRun): void {
    const { crossing } = run;
    if (crossing !== this.run?.crossing) {
      this.material = 'road';
      this.erasing = false;
      this.cursor = undefined;
      this.deckPoints = crossing.rise ? deckBetween([0, 0], [crossing.span, crossing.rise]) : [];
    }
    this.run = run;
    this.anchorCount = jointsOf(anchorsOf(crossing), []).length;
    this.joints = jointsOf(anchorsOf(crossing), run.beams);
    this.draft = this.hovered = undefined;
    this.justChosen = false;
    if (run.trial === null || !run.beams.includes(this.inspected!)) this.inspected = undefined;
  }

  choose(material: MaterialName): void {
    const { host, draft } = this;
    if (!this.run.crossing.materials.includes(material)) return host.toast(host.t('refused.material'));
    this.material = material;
    this.justChosen = true;
    this.erasing = false;
    if (draft) this.setDraft({ ...draft, material });
    host.refresh();
  }

  toggleEraser(): void {
    this.erasing = !this.erasing;
    this.cancel();
  }

  /** Play or Stop. */
  toggleTest(): void {
    this.host.move(this.run.trial ? 'stop' : 'test');
  }

  jointNear(point: Point, px: number): Point | undefined {
    return nearest(this.joints, (joint) => distance(joint, point), px / this.camera.pxPerM);
  }

  /** During a test, beams are found where they have moved to. */
  beamNear(point: Point, px: number): Beam | undefined {
    const { beams, trial } = this.run;
    const away = (beam: Beam, index: number) => {
      if (!trial) return distanceToLine(point, beam);
      const { position, ends } = trial.structure;
      const end = (at: number): Point => [position[ends[at]! * 2]!, position[ends[at]! * 2 + 1]!];
      return distanceToLine(point, { from: end(index * 2), to: end(index * 2 + 1) });
    };
    return nearest(beams, away, px / this.camera.pxPerM);
  }

  begin(from: Point): void {
    this.inspected = undefined;
    this.setDraft({ material: this.material, from, to: from });
  }

  /** Moves the free end towards a point, as far as the material reaches. */
  stretch(towards: Point): void {
    if (!this.draft) return;
    const { from, material } = this.draft;
    const magnets = [
      ...this.joints,
      ...this.suggestedPoints(),
      ...(material === 'road' ? this.roadMagnets(from) : []),
    ];
    const pullM = Math.max(MAGNET_M, MAGNET_PX / this.camera.pxPerM);
    const to = snapEnd(from, towards, MATERIALS[material].maxLengthM, magnets, pullM, this.pitchM);
    if (samePoint(to, this.draft.to)) return;
    const onJoint = this.joints.some((joint) => samePoint(joint, to));
    this.host.sound('click', { pitch: onJoint ? 1.5 : 1, gain: onJoint ? 1 : 0.5 });
    this.host.vibrate(onJoint ? 10 : 4);
    this.setDraft({ material, from, to });
  }

  /** Road is drawn to the line between the banks, so that a rough drag still lays it straight. */
  private roadMagnets([x]: Point): Point[] {
    if (this.run.crossing.rise) return this.deckPoints;
    return [-4, -3, -2, -1, 1, 2, 3, 4].map((along) => [Math.round(x) + along, 0]);
  }

  setDraft(draft: Beam): void {
    this.draft = draft;
    this.justChosen = false;
    this.refusal = samePoint(draft.from, draft.to) ? null : whyNot(this.run.crossing, this.run.beams, draft);
    this.host.refresh();
  }

  /** Builds the beam in hand. */
  commit(): boolean {
    const { draft } = this;
    this.cancel();
    if (!draft || samePoint(draft.from, draft.to)) return false;
    return this.host.move({ add: draft.material, from: draft.from, to: draft.to });
  }

  cancel(): void {
    this.draft = undefined;
    this.host.refresh();
  }

  /** Removes the joint within `jointPx` of a point, or else the beam within `beamPx`. */
  erase(point: Point, jointPx: number, beamPx: number, joined = false): boolean {
    const at = this.jointNear(point, jointPx);
    const beam = this.beamNear(point, beamPx);
    if (!beam) return false;
    return this.host.move(
      at ? { remove: 'node', at } : { remove: 'beam', from: beam.from, to: beam.to },
      joined,
    );
  }

  inspect(beam: Beam | undefined): void {
    this.inspected = beam;
    if (beam) this.host.sound('click');
    this.host.refresh();
  }
}

function nearest<Item>(
  items: readonly Item[],
  away: (item: Item, index: number) => number,
  within: number,
): Item | undefined {
  let best: Item | undefined;
  items.forEach((item, index) => {
    const gap = away(item, index);
    if (gap < within) [best, within] = [item, gap];
  });
  return best;
}
