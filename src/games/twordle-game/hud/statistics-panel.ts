import { html, type TemplateResult } from 'lit';
import { currentStreak } from '../statistics.js';
import type { Dialogs } from '../host.js';

/** Two words take at least two guesses. */
const FEWEST_GUESSES = 2;

export function renderFigures(host: Dialogs): TemplateResult {
  const { data, t } = host;
  const won = data.wins.reduce((sum, count) => sum + count);
  const played = won + data.losses;

  const figures = [
    ['played', played],
    ['winRate', played && Math.round((100 * won) / played)],
    ['streak', currentStreak(data, host.today)],
    ['bestStreak', data.streak.best],
  ] as const;
  return html`<dl class="tw-figures">
    ${figures.map(
      ([name, count]) =>
        html`<div data-figure=${name}>
          <dt>${t(`figure.${name}`)}</dt>
          <dd>${t('figure', { count })}</dd>
        </div>`,
    )}
  </dl>`;
}

/** `latest` is the number of guesses whose bar stands out. */
export function renderDistribution({ data, t }: Dialogs, latest?: number): TemplateResult {
  const most = Math.max(1, ...data.wins);
  return html`<h3>${t('distribution')}</h3>
    <div class="tw-distribution">
      ${data.wins.slice(FEWEST_GUESSES).map((count, index) => {
        const guesses = index + FEWEST_GUESSES;
        return html`<div role="img" aria-label="${t('score', { count: guesses })}: ${count}">
          ${guesses}<span
            class=${guesses === latest ? 'latest' : ''}
            .style=${`width:${(100 * count) / most}%`}
            >${count}</span
          >
        </div>`;
      })}
    </div>`;
}
