import { html, nothing, type TemplateResult } from 'lit';
import type { Markup } from '../stage/view.js';

export interface Dialog {
  readonly title: string;
  readonly body: Markup;
  /** Stays in sight under a body that scrolls. */
  readonly footer?: Markup;
}

/** A dialog inside the game's box. It is not modal to the page: Tab always leaves. */
export function dialogFrame(
  name: string,
  { title, body, footer }: Dialog,
  closeButton: Markup,
): TemplateResult {
  return html`<div class="scrim">
    <section
      class="dialog"
      part="dialog"
      role="dialog"
      aria-labelledby="dialog-title"
      data-dialog=${name}
      tabindex="-1"
    >
      <div class="dialog-head">
        <h2 id="dialog-title">${title}</h2>
        ${closeButton}
      </div>
      <div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title">${body}</div>
      ${footer ? html`<div class="dialog-foot">${footer}</div>` : nothing}
    </section>
  </div>`;
}
