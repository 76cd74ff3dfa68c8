import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Host } from '../host.js';
import { BRANCH_SIZE, isGathered, speciesOf } from '../rules/board.js';
import type { Controls } from '../input/controls.js';
import type { Layout } from '../scene/layout.js';

/** The board as buttons that lie over the branches, for the keyboard and for screen readers. */
export class Mirror {
  private root: Element | undefined;
  private readonly keepRoot = (root?: Element) => (this.root = root);

  constructor(
    private readonly host: Pick<Host, 't' | 'settings' | 'refresh'>,
    private readonly controls: Controls,
  ) {}

  /** Moves the focus to the cursor's branch, which makes a screen reader read it. */
  focusCursor(): void {
    this.root?.querySelectorAll('button')[this.controls.cursor]?.focus({ preventScroll: true });
  }

  render({ perches, unitPx, height }: Layout): TemplateResult {
    const { controls, host } = this;
    const { board } = controls.run;
    const px = (units: number) => `${(units * unitPx).toFixed(1)}px`;
    const at = (x: number, y: number) => `left:${px(x)};top:${px(height - y)}`;
    const branches = perches.map(
      ({ area: { left, right, top, bottom } }, branch) =>
        html`<button
          type="button"
          class=${controls.cursorShown && branch === controls.cursor ? 'bird-branch bird-cursor' : 'bird-branch'}
          data-branch=${branch}
          tabindex=${branch === controls.cursor ? 0 : -1}
          aria-label=${this.describe(board[branch]!, branch)}
          aria-pressed=${branch === controls.lifted}
          .style=${`${at(left, top)};width:${px(right - left)};height:${px(top - bottom)}`}
          @focus=${() => this.moveCursor(branch)}
          @click=${() => controls.choose(branch)}
        ></button>`,
    );
    // The colour aid: each bird's letter, on the branch under its feet.
    const tags = () =>
      perches.flatMap(({ x, y, side, stem }, branch) =>
        [...(isGathered(board[branch]!) ? '' : board[branch]!)].map(
          (letter, slot) =>
            html`<span class="bird-tag" .style=${at(x + side * (stem + slot), y)}
              >${letter.toUpperCase()}</span
            >`,
        ),
      );
    return html`<div class="bird-board" role="group" aria-label=${host.t('board')} ${ref(this.keepRoot)}>
      ${branches}
      <div aria-hidden="true">${host.settings.colourAids ? tags() : nothing}</div>
    </div>`;
  }

  private moveCursor(branch: number): void {
    this.controls.cursor = branch;
    this.host.refresh();
  }

  private describe(birds: string, branch: number): string {
    const { host } = this;
    const number = branch + 1;
    const names = [...birds].reverse().map((letter) => host.t(speciesOf(letter)));
    if (birds === '') return host.t('branch.empty', { number });
    if (isGathered(birds)) return host.t('branch.gathered', { number, bird: names[0]! });
    return host.t('branch', { number, birds: names.join(', '), free: BRANCH_SIZE - birds.length });
  }
}
