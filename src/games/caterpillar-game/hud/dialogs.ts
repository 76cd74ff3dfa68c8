import { html } from 'lit';
import type { GameDialogs } from '../../../stage/game.js';
import type { Dialogs } from '../host.js';
import { starLimits } from '../rules/run.js';

export function createDialogs(host: Dialogs): GameDialogs {
  return {
    results() {
      const { t, run } = host;
      const { par } = run.state;
      return {
        title: t(run.score < par ? 'wonUnderPar' : 'won'),
        body: html`<p class="note cat-par">${t('starsFor', { par, three: starLimits(par)[0]! })}</p>`,
      };
    },
  };
}
