import { html } from 'lit';
import type { GameSession } from '../game-session.js';
import type { Dialog } from './dialog.js';

export function helpDialog({ translator, view }: GameSession): Dialog {
  const { t } = translator;
  const steps: string[] = [];
  for (let step; (step = translator.find(`help.${steps.length + 1}`));) steps.push(step);
  return {
    title: t('help'),
    body: html`${view.helpPicture?.()}
      <ol class="steps">
        ${steps.map((step) => html`<li>${step}</li>`)}
      </ol>
      <h3>${t('help.keyboard')}</h3>
      <p class="note">${t('help.keys')}</p>`,
  };
}
