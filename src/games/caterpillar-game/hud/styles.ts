import { css } from 'lit';

export const styles = css`
  .cat-board {
    position: absolute;
    display: grid;
    direction: ltr;
  }
  .cat-board > div {
    display: flex;
  }
  .cat-board [data-cell] {
    position: relative;
    flex: 1;
    border-radius: 28%;
    outline: 0;
    pointer-events: auto;
  }
  .cat-body {
    cursor: grab;
  }
  .keyboard .cat-board :focus {
    outline: 3px solid #22142b;
    box-shadow: inset 0 0 0 2px #fff;
  }
  .cat-board [data-badge]::after {
    content: attr(data-badge);
    position: absolute;
    right: -2px;
    bottom: -2px;
    width: 16px;
    border-radius: 8px;
    background: #22142b;
    color: #fff;
    font-size: 12px;
    font-weight: 800;
    line-height: 16px;
    text-align: center;
  }
  .cat-steps small {
    color: var(--soft-text);
    font-size: 12px;
  }
  .cat-par {
    text-align: center;
  }
  .cat-help {
    flex: none;
    width: 100%;
    max-height: 110px;
  }
  .cat-side {
    position: absolute;
    inset: auto 8px 8px auto;
    display: grid;
    grid-template-columns: auto auto;
    gap: 8px 6px;
  }
  .hud:has(.cat-side) .bar.top > :nth-child(2) {
    grid-area: 2 / 1;
    justify-content: start;
  }
  .hud:has(.cat-side) .bar.top > :last-child {
    grid-area: 1 / 3;
  }
  .hud:has(.cat-side) .coach {
    inset: auto auto 12px 8px;
    box-sizing: border-box;
    width: max(138px, 50cqw - 56cqh);
    max-width: 260px;
  }
`;
