import { html, nothing } from 'lit';
import type { GameSession } from '../game-session.js';
import type { BestEntry } from '../storage/progress.js';
import type { Dialog } from './dialog.js';
import { stars } from './icons.js';
import { puzzleName } from './puzzle-name.js';

const MAX_ROWS = 50;

export function bestsDialog(session: GameSession): Dialog {
  const { translator } = session;
  const { t } = translator;
  const bests = session.keeper.progress.bests.slice(0, MAX_ROWS);
  const row = ({ options, score, stars: count, date }: BestEntry) => {
    const difficultyKey = `difficulty.${options.difficulty}`;
    const details = [translator.date(date), translator.find(difficultyKey), options.seed];
    return html`<li class="row">
      <span class="grow"
        >${puzzleName(session, options)}<small>${details.filter(Boolean).join(' · ')}</small></span
      >
      ${count ? stars(count, t('stars', { count })) : nothing}
      <b>${t('score', { count: score })}</b>
    </li>`;
  };
  return {
    title: t('bests'),
    body: html`${session.scores.board?.renderBoards('bests')}
      <h3>${t('bests.device')}</h3>
      ${
        bests.length > 0
          ? html`<ul class="rows">
              ${bests.map(row)}
            </ul>`
          : html`<p class="note">${t('bests.none')}</p>`
      }`,
  };
}
