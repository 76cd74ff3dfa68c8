import { html } from 'lit';
import type { Dialog } from './dialog.js';
import type { Words } from './words.js';

/** For a page that lets us reach neither the share sheet nor the clipboard. */
export function copyDialog({ t }: Words, text: string): Dialog {
  const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
  const body = html`<label class="note">
    ${t('share.manual')}<textarea
      class="field"
      rows="5"
      readonly
      .value=${text}
      @focus=${selectAll}
    ></textarea>
  </label>`;
  return { title: t('share'), body };
}
