import { html, nothing } from 'lit';
import type { GameSession } from '../game-session.js';
import { writePreference } from '../storage/preferences.js';
import type { Dialog } from './dialog.js';

export function settingsDialog(session: GameSession): Dialog {
  const { settings, embed, keeper } = session;
  const { t } = session.translator;
  const { muted } = embed.element;
  const row = (name: string, on: boolean, { locked = false, storedAs = name } = {}) => {
    const flip = () => {
      if (locked) return;
      writePreference(keeper.shelf, storedAs, !on);
      session.settingsChanged();
    };
    return html`<button
      class="switch"
      role="switch"
      data-action=${name}
      aria-checked=${on && !locked}
      aria-disabled=${locked ? 'true' : nothing}
      @click=${flip}
    >
      ${session.translator.find(`setting.${name}`)}
    </button>`;
  };
  return {
    title: t('settings'),
    body: html`<div class="rows">
        ${row('music', settings.music, { locked: muted })}
        ${row('effects', settings.effects, { locked: muted })}
        ${'vibrate' in navigator ? row('vibration', settings.vibration) : nothing}
        ${row('colourAids', settings.colourAids)} ${row('motion', settings.motion)}
        ${Object.entries(settings.switches).map(([name, on]) => row(name, on, { storedAs: `${embed.entry.tag}.${name}` }))}
      </div>
      ${muted ? html`<p class="note">${t('settings.muted')}</p>` : nothing}`,
  };
}
