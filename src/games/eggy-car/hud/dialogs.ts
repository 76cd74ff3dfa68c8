import { html } from 'lit';
import type { GameDialogs } from '../../../stage/game.js';
import type { Dialogs } from '../host.js';
import { coinPicture } from './pictures.js';
import { shopButtons } from './shop-buttons.js';
import { Shop } from './shop.js';

export function createDialogs(host: Dialogs): GameDialogs {
  const shop = new Shop(host);
  return {
    panels: () => shop.panels(),
    results() {
      const { t } = host;
      const { ending, coins } = host.run.log;
      return {
        title: ending ? t(`end.${ending}`) : undefined,
        body: html`<div class="eggy-pair">
          <span class="eggy-coins eggy-haul" role="img" aria-label=${t('coins', { count: coins })}
            >${coinPicture()}+${coins}</span
          >
          ${shopButtons(host, 'tool')}
        </div>`,
      };
    },
  };
}
