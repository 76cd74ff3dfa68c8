import { html, nothing, type TemplateResult } from 'lit';
import type { ButtonSpec } from '../stage/view-host.js';
import type { Markup } from '../stage/view.js';
import { button } from '../stage/widgets/button.js';
import { stars } from '../stage/widgets/icons.js';
import type { Dialog } from './dialog.js';
import type { Words } from './words.js';

export interface Outcome {
  readonly stars?: number;
  readonly score?: number;
  /** The best result, where it is another. */
  readonly best?: number;
  readonly badge?: string;
}

export interface ResultsProps extends Outcome {
  readonly title: string;
  readonly body: Markup;
  readonly main: ButtonSpec;
  readonly lesser: readonly ButtonSpec[];
}

export function outcome({ t }: Words, { stars: count, score, best, badge }: Outcome): TemplateResult {
  return html`<div class="outcome">
    ${count ? stars(count, t('stars', { count })) : nothing}
    ${score === undefined ? nothing : html`<p class="score">${t('score', { count: score })}</p>`}
    ${badge ? html`<p class="badge">${badge}</p>` : nothing}
    ${best === undefined ? nothing : html`<p class="note">${t('best', { score: t('score', { count: best }) })}</p>`}
  </div>`;
}

export function resultsDialog(words: Words, props: ResultsProps): Dialog {
  const { title, body, main, lesser } = props;
  return {
    title,
    body: html`${outcome(words, props)} ${body}`,
    footer: html`${button({ ...main, shape: 'wide', primary: true })}${lesser.map(button)}`,
  };
}
