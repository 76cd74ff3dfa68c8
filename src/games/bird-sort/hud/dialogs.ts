import { html } from 'lit';
import type { GameDialogs } from '../../../stage/game.js';
import type { Dialogs } from '../host.js';
import { starLimits } from '../rules/run.js';

export function createDialogs(host: Dialogs): GameDialogs {
  return {
    results() {
      const { par, score } = host.run;
      return {
        title: host.t(score === par ? 'wonAtPar' : 'won'),
        body: html`<p class="note bird-par">${host.t('starsFor', { par, three: starLimits(par)[0] })}</p>`,
      };
    },
  };
}
