import { html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { clamp } from '../../../stage/motion.js';
import { times } from '../../../stage/times.js';
import type { Key } from '../../../stage/view.js';
import type { Host } from '../host.js';
import { DIRECTIONS, otherEnd, samePoint, type Point } from '../rules/grid.js';
import { occupantOf, type State } from '../rules/run.js';
import type { Grip } from '../scene/pieces.js';
import type { BoardCamera } from '../scene/board-camera.js';
import type { DragController } from '../input/drag-controller.js';
import { describeCell } from './narration.js';

/** In the order of `DIRECTIONS`. */
const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];
const LETTERS = ['KeyD', 'KeyS', 'KeyA', 'KeyW'];

/** The board as a grid of elements that lie over its cells, and the keys that play it. */
export class Mirror {
  private cursor: Point = [0, 0];
  private usesKeys = false;
  private readonly grid = createRef<HTMLElement>();

  constructor(
    private readonly host: Pick<Host, 't' | 'announce' | 'refresh' | 'settings'>,
    private readonly controller: DragController,
    private readonly camera: BoardCamera,
  ) {}

  open({ caterpillars }: State): void {
    this.cursor = caterpillars.find(({ home }) => !home)?.body[0] ?? [0, 0];
  }

  pointerUsed(): void {
    this.usesKeys = false;
  }

  keyDown({ key, code, repeat }: Key, state: State): boolean {
    const { controller } = this;
    const { grip } = controller;
    const direction = DIRECTIONS[Math.max(ARROWS.indexOf(key), LETTERS.indexOf(code))];
    const digit = Number(/^(?:Digit|Numpad)?([1-9])$/.exec(/\d/.test(key) ? key : code)?.[1]) - 1;
    if (direction && grip) {
      const { cocoon } = state.caterpillars[grip.who]!;
      controller.step(direction);
      if (!controller.grip) this.cursor = cocoon;
    } else if (direction) {
      const [x, y] = this.cursor;
      this.cursor = [
        clamp(x + direction[0], 0, state.width - 1),
        clamp(y + direction[1], 0, state.height - 1),
      ];
    } else if (key === 'Enter' || key === ' ') {
      if (!repeat) this.choose(grip ? null : (controller.find(this.cursor, 0.5) ?? nextAfter(state, -1)));
    } else if (state.caterpillars[digit]?.home === false) {
      this.choose({ who: digit, end: grip?.who === digit ? otherEnd(grip.end) : 'head' });
    } else if (key === 'e' && grip) this.choose({ who: grip.who, end: otherEnd(grip.end) });
    else if (key === 'n') this.choose(nextAfter(state, grip?.who ?? -1));
    else if (key === 'Escape' && grip) this.choose(null);
    else return false;

    if (controller.grip) this.cursor = controller.tip;
    this.usesKeys = true;
    this.grid.value
      ?.querySelector<HTMLElement>(`[data-cell="${this.cursor}"]`)
      ?.focus({ preventScroll: true });
    this.host.refresh();
    return true;
  }

  render(state: State): TemplateResult {
    const { t, settings } = this.host;
    const { controller, camera } = this;
    const first = camera.toBox([-0.5, -0.5]);
    const last = camera.toBox([state.width - 0.5, state.height - 0.5]);
    const numbered = settings.colourAids || this.usesKeys;
    const cell = (point: Point) => {
      const { who, kind } = occupantOf(state, point) ?? {};
      const hasNumber =
        who !== undefined && (kind === 'cocoon' || samePoint(state.caterpillars[who]!.body[0]!, point));
      return html`<div
        role="gridcell"
        class=${kind === 'body' ? 'cat-body' : ''}
        data-cell=${point.join()}
        data-number=${numbered && hasNumber ? who + 1 : ''}
        tabindex=${samePoint(point, this.cursor) ? 0 : -1}
        aria-label=${describeCell(t, state, point)}
        aria-selected=${controller.grip !== null && samePoint(point, controller.tip)}
        @focus=${() => (this.cursor = point)}
        @click=${(event: MouseEvent) => this.activate(event, point)}
      ></div>`;
    };
    return html`<div
      class="cat-board"
      role="grid"
      aria-label=${t('board')}
      .style=${`left:${first.x}px;top:${first.y}px;width:${last.x - first.x}px;height:${last.y - first.y}px`}
      ${ref(this.grid)}
    >
      ${times(state.height, (y) => html`<div role="row">${times(state.width, (x) => cell([x, y]))}</div>`)}
    </div>`;
  }

  /** A screen reader's click comes without a pointer, and does what a tap does. */
  private activate({ detail }: MouseEvent, point: Point): void {
    if (detail > 0) return;
    this.controller.press(point);
    this.controller.lift();
  }

  private choose(grip: Grip | null): void {
    this.controller.take(grip);
    if (!grip) this.host.announce(this.host.t('letGo'));
  }
}

function nextAfter({ caterpillars }: State, who: number): Grip | null {
  const left = caterpillars.flatMap(({ home }, index) => (home ? [] : index));
  const next = left.find((index) => index > who) ?? left[0];
  return next === undefined ? null : { who: next, end: 'head' };
}
