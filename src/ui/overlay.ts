import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Markup } from '../stage/view.js';
import { dialogStyles } from './dialog-styles.js';
import { Notices } from './notices.js';
import { styles } from './styles.js';

export const OVERLAY_CSS = [styles.cssText, dialogStyles.cssText];

export interface OverlayContent {
  readonly title: string;
  readonly language: string;
  /** Classes of the frame, which docs/adding-a-game.md explains. */
  readonly moods: Readonly<Record<'dark' | 'resting' | 'calm', boolean>>;
  readonly hud: Markup;
  /** What lies over the game, and takes the input from it. */
  readonly cover?: { readonly name: string; readonly markup: Markup };
  readonly waiting: Markup;
  /** The player has gone to another window, where the focus must stay. */
  readonly hasLeft: boolean;
}

/** Everything in the box that is not the picture: the HUD, what covers it, the notices and where the focus is. */
export class Overlay {
  readonly frame = document.createElement('div');
  /** Holds the canvas, and the keyboard's focus during play. */
  readonly surface = document.createElement('div');
  readonly notices = new Notices(() => this.refresh());
  /** The name of the cover that was last drawn. */
  cover?: string;
  private scheduled = false;

  constructor(
    box: HTMLElement,
    private readonly content: () => OverlayContent,
    buttonPressed: () => void,
  ) {
    const { frame, surface } = this;
    surface.className = 'surface';
    surface.tabIndex = 0;
    surface.setAttribute('role', 'application');
    frame.className = 'frame';
    frame.append(surface);
    frame.addEventListener('click', ({ target }) => {
      if ((target as Element).closest('.top .button, .dialog .button')) buttonPressed();
    });
    // Browsers ring any element that a script focuses. The board is ringed only for those who use keys.
    frame.addEventListener('keyup', ({ key }) => key === 'Tab' && frame.classList.add('keyboard'), true);
    frame.addEventListener('pointerdown', () => frame.classList.remove('keyboard'), true);
    box.prepend(frame);
  }

  /** The game takes the keys only in answer to the reader's own gesture, and never once they are typing elsewhere. */
  mayTakeFocus(pressedPlay: boolean): boolean {
    const typing = this.frame.ownerDocument.activeElement?.matches(':read-write, select');
    return (pressedPlay || navigator.userActivation?.isActive) && !typing;
  }

  focus(): void {
    this.renderNow();
    const find = (selector: string) => this.frame.querySelector<HTMLElement>(selector);
    const inCover = find('.dialog-foot .primary') ?? find('.scrim .resume') ?? find('[role=dialog], .break');
    (inCover ?? this.surface).focus({ preventScroll: true });
  }

  focusUnlessInside(): void {
    if (!this.hasFocus) this.focus();
  }

  refresh(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    queueMicrotask(() => this.scheduled && this.renderNow());
  }

  renderNow(): void {
    const { frame, surface, hasFocus } = this;
    this.scheduled = false;
    const { title, language, moods, hud, cover, waiting, hasLeft } = this.content();
    for (const [name, on] of Object.entries(moods)) frame.classList.toggle(name, on);
    frame.lang = language;
    surface.ariaLabel = title;
    surface.inert = cover !== undefined;
    render(
      html`<div class="hud" part="hud" ?inert=${surface.inert}>${hud ?? nothing}</div>
        ${keyed(cover?.name, cover?.markup ?? nothing)} ${waiting ?? nothing} ${this.notices.render()}`,
      frame,
    );
    const coverChanged = cover?.name !== this.cover;
    this.cover = cover?.name;
    // Focus follows the dialogs, but is never taken from the page.
    if (hasFocus && !hasLeft && (coverChanged || !this.hasFocus)) this.focus();
  }

  private get hasFocus(): boolean {
    return this.frame.contains((this.frame.getRootNode() as ShadowRoot).activeElement);
  }
}
