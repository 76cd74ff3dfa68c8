import { html, nothing, type TemplateResult } from 'lit';
import type { Failure, GameSession } from '../game-session.js';
import { button } from './button.js';
import { icon } from './icons.js';

/** The board stays in sight, and a tap anywhere goes on. */
export function pausedCover(session: GameSession): TemplateResult {
  const { t } = session.translator;
  return html`<div class="scrim light">
    <button class="resume" data-action="resume" @click=${() => session.resume()}>
      <span class="button wide primary" part="button primary-button">${icon('play')}${t('resume')}</span>
    </button>
  </div>`;
}

export function loadingCover({ translator }: GameSession): TemplateResult {
  return html`<div class="wait" role="status"><span class="pill">${translator.t('loading')}</span></div>`;
}

export function failureCover({ translator }: GameSession, { code, message, retry }: Failure): TemplateResult {
  const { t } = translator;
  return html`<div class="scrim solid">
    <div class="dialog failure" part="dialog" role="alert">
      <div class="dialog-body" tabindex="0">
        <p><b>${translator.find(`error.${code}`)}</b></p>
        ${code === 'bad-puzzle' ? html`<p class="note" lang="en">${message}</p>` : nothing}
        ${retry ? button({ name: 'retry', label: t('retry'), primary: true, action: retry }) : nothing}
      </div>
    </div>
  </div>`;
}
