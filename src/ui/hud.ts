import { html, nothing, type TemplateResult } from 'lit';
import type { Hud } from '../stage/view.js';
import { button } from '../stage/widgets/button.js';
import type { Words } from './words.js';

export interface HudProps {
  readonly headline: string;
  /** A second line under it, such as "Practice". */
  readonly remark?: string;
  openMenu(): void;
  /** Given while the results are put away. */
  readonly showResults?: () => void;
}

/** The view's controls, with the headline and the menu button. */
export function hud(
  { t }: Words,
  parts: Hud,
  { headline, remark, openMenu, showResults }: HudProps,
): TemplateResult {
  const results =
    showResults &&
    button({ name: 'results', label: t('results'), icon: 'trophy', primary: true, action: showResults });
  const name = html`<span class="pill headline"
    >${headline}${remark ? html`<small>${remark}</small>` : nothing}</span
  >`;
  return html`<div class="layer">${parts.layer}</div>
    <div class="bar top">
      <div>${results ?? parts.topLeft}</div>
      <div>${parts.topCenter ?? name}</div>
      <div>
        ${parts.topRight ?? nothing}
        ${button({ name: 'menu', label: t('menu'), icon: 'pause', action: openMenu })}
      </div>
    </div>
    <div class="bar bottom">
      <div>${parts.bottomLeft}</div>
      <div>${parts.bottomCenter}</div>
      <div>${parts.bottomRight}</div>
    </div>`;
}
