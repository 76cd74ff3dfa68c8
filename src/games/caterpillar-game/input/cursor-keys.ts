import { clamp } from '../../../stage/motion.js';
import type { Key } from '../../../stage/view.js';
import type { Host } from '../host.js';
import { DIRECTIONS, otherEnd, type Point } from '../rules/grid.js';
import type { State } from '../rules/run.js';
import type { Grip } from '../scene/pieces.js';
import type { DragController } from './drag-controller.js';

/** In the order of `DIRECTIONS`. */
const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];
const LETTERS = ['KeyD', 'KeyS', 'KeyA', 'KeyW'];

/** Play without a pointer: a cursor over the cells, and the keys that move it or the held end. */
export class CursorKeys {
  cursor: Point = [0, 0];
  /** From a key until the next touch. */
  inUse = false;

  constructor(
    private readonly host: Pick<Host, 't' | 'announce'>,
    private readonly controller: DragController,
  ) {}

  open({ caterpillars }: State): void {
    this.cursor = caterpillars.find(({ home }) => !home)?.body[0] ?? [0, 0];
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
    this.inUse = true;
    return true;
  }

  /** A screen reader's click does what a tap does. */
  activate(point: Point): void {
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
