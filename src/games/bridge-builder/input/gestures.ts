import type { Pointer } from '../../../stage/view.js';
import type { Editor } from './editor.js';
import type { Lens, Pixel } from '../scene/lens.js';

const GRAB_PX = { touch: 28, pen: 18, mouse: 16 };
/** A tap this near a joint means the joint and not one of its beams. */
const JOINT_PX = 12;
const JOINT_M = 0.7;
const TAP_SLOP_PX = 8;
const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 24;
const ZOOM_PER_WHEEL_PX = 0.0018;
const EDGE_PX = 26;
const EDGE_PAN_PER_S = 9;

const apart = (a: Pixel, b: Pixel) => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns fingers and the mouse into drawing, erasing, inspecting, panning and zooming. */
export class Gestures {
  private readonly held = new Map<number, Pointer>();
  private mode: 'draw' | 'erase' | 'pan' = 'pan';
  /** Where the press began, for as long as it could still be a tap. */
  private tapStart?: Pointer;
  private lastTap?: Pointer;
  private hasErased = false;

  constructor(
    private readonly editor: Editor,
    private readonly lens: Lens,
    private readonly redraw: () => void,
  ) {}

  get busy(): boolean {
    return this.held.size > 0;
  }

  down(pointer: Pointer): void {
    const { editor } = this;
    this.held.set(pointer.id, pointer);
    editor.cursor = undefined;
    editor.cancel();
    const main = this.held.size === 1 && pointer.button === 0;
    this.tapStart = main ? pointer : undefined;
    this.mode = 'pan';
    this.hasErased = false;
    if (!main || editor.run.trial) return;
    const joint = editor.jointNear(this.lens.toWorld(pointer), GRAB_PX[pointer.type]);
    if (editor.erasing) this.mode = 'erase';
    else if (joint) {
      this.mode = 'draw';
      editor.begin(joint);
    }
  }

  move(pointer: Pointer): void {
    const { editor, lens, held } = this;
    const before = held.get(pointer.id);
    const point = lens.toWorld(pointer);
    if (!before) {
      const hovered = editor.jointNear(point, GRAB_PX.mouse);
      if (hovered !== editor.hovered) this.redraw();
      editor.hovered = hovered;
      return;
    }
    held.set(pointer.id, pointer);
    if (this.tapStart && apart(this.tapStart, pointer) < TAP_SLOP_PX) return;
    this.tapStart = undefined;
    if (this.mode === 'draw') return editor.stretch(point);
    if (this.mode === 'erase') return this.sweep(before, pointer);
    const other = [...held.values()].find(({ id }) => id !== pointer.id);
    // Zooming about the finger that is still, and then panning, keeps both fingers on their points.
    const factor = other ? apart(pointer, other) / (apart(before, other) || 1) : 1;
    if (other && factor > 0) lens.zoom(factor, { x: (before.x + other.x) / 2, y: (before.y + other.y) / 2 });
    const perPx = 1 / lens.scale / held.size;
    lens.pan((before.x - pointer.x) * perPx, (pointer.y - before.y) * perPx);
    this.redraw();
  }

  up(pointer: Pointer, cancelled: boolean): void {
    if (!this.held.delete(pointer.id)) return;
    if (cancelled || this.tapStart) this.editor.cancel();
    else if (this.mode === 'draw') this.editor.commit();
    if (this.tapStart && !cancelled) this.tap(pointer);
    this.tapStart = undefined;
  }

  wheel(pointer: Pointer, deltaPx: number): boolean {
    this.redraw();
    return this.lens.zoom(Math.exp(-deltaPx * ZOOM_PER_WHEEL_PX), pointer);
  }

  /** On a board that is zoomed in, a beam dragged to the edge of the box pulls the board along. */
  animate(deltaS: number): boolean {
    if (this.mode !== 'draw' || this.tapStart || !this.editor.draft || !this.lens.steered) return false;
    const [pointer] = this.held.values();
    if (!pointer || !this.lens.follow(this.editor.draft.to, EDGE_PX, deltaS * EDGE_PAN_PER_S)) return false;
    this.editor.stretch(this.lens.toWorld(pointer));
    this.redraw();
    return true;
  }

  release(): void {
    this.held.clear();
    this.tapStart = this.lastTap = undefined;
    this.editor.cancel();
  }

  private tap(pointer: Pointer): void {
    const { editor, lastTap } = this;
    const point = this.lens.toWorld(pointer);
    const reach = GRAB_PX[pointer.type] * 0.7;
    const double =
      lastTap && pointer.timeMs - lastTap.timeMs < DOUBLE_TAP_MS && apart(lastTap, pointer) < DOUBLE_TAP_PX;
    this.lastTap = double ? undefined : pointer;
    const jointPx = Math.min(JOINT_PX, JOINT_M * this.lens.scale);
    if (!editor.run.trial && (double || editor.erasing) && editor.erase(point, jointPx, reach)) return;
    // A double tap on nothing goes back to the whole view.
    const beam = editor.beamNear(point, reach);
    if (double && !beam) this.lens.steered = false;
    editor.inspect(beam);
  }

  /** Rubs out every beam on the way, as one undo step. */
  private sweep(from: Pixel, to: Pixel): void {
    const count = Math.ceil(apart(from, to) / 4);
    for (let step = 1; step <= count; step++) {
      const at = {
        x: from.x + ((to.x - from.x) * step) / count,
        y: from.y + ((to.y - from.y) * step) / count,
      };
      if (this.editor.erase(this.lens.toWorld(at), 0, 4, this.hasErased)) this.hasErased = true;
    }
  }
}
