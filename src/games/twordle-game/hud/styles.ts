import { css, unsafeCSS } from 'lit';
import { keyboardStyles } from './keyboard-styles.js';
import { BACKGROUND, paletteFor } from '../scene/palette.js';
import { panelStyles } from './panel-styles.js';

function colours(colourAids: boolean) {
  const { correct, present, absent } = paletteFor(colourAids);
  return unsafeCSS(
    `--correct:${correct.fill};--correct-ink:${correct.ink};--present:${present.fill};` +
      `--absent:${absent.fill};--night:${BACKGROUND};`,
  );
}

/** What lies over the boards. */
const hudStyles = css`
  .frame {
    --letters: 'Helvetica Neue', Helvetica, Roboto, Arial, sans-serif;
    ${colours(false)}
  }
  .frame:has(.tw-contrast) {
    ${colours(true)}
  }
  .frame .scrim {
    background: #0009;
  }
  /* The first rows are where a refused word stands, so a toast keeps above them, or beside them. */
  .frame .toast {
    inset: 9px 56px auto;
    padding: 6px 12px;
    min-height: 42px;
    font-size: 14px;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }
  .frame:has(.tw-risen):not(:has(.dialog)) .toast {
    inset: 62px auto auto 8px;
    max-width: max(126px, 50cqw - 74cqh + 76px);
  }
  .frame:has(.tw-risen) .top > :nth-child(2) {
    position: absolute;
    inset: 8px auto auto 58px;
    max-width: max(78px, 50cqw - 74cqh + 26px);
    text-align: start;
  }
  .frame .top > :last-child {
    grid-column: 3;
  }
  .frame .top .pill {
    padding: 0 4px;
    background: none;
    box-shadow: none;
    line-height: 1.1;
    white-space: normal;
  }
  .frame:has(.toast):not(:has(.tw-risen)) .top .pill {
    opacity: 0;
  }

  .tw-caption,
  .tw-ending {
    position: absolute;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    color: var(--soft-text);
    font-size: 12px;
    line-height: 1;
  }
  .tw-caption b {
    color: var(--text);
    font-size: 13px;
  }
  .tw-caption.side {
    flex-direction: column;
    justify-content: end;
    padding-bottom: 8px;
  }
  .tw-caption.side b {
    font-size: 19px;
  }
  .tw-ending {
    flex-direction: column;
    gap: 12px;
    padding: 0 12px 12px;
    font-size: 15px;
    animation: pop 0.3s ease-out;
  }
  .tw-ending .tw-answers {
    width: 100%;
    --type: clamp(16px, 5.4cqw, 28px);
  }
  .tw-lesson {
    position: absolute;
    inset-inline: 12px;
    width: fit-content;
    max-width: 270px;
    margin: auto;
    padding: 8px 14px;
    border-radius: 16px;
    background: var(--text);
    color: var(--surface);
    font-size: 15px;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
    box-shadow: 0 4px 14px #0008;
  }
`;

export const styles = css`
  ${hudStyles}${keyboardStyles}${panelStyles}
`;
