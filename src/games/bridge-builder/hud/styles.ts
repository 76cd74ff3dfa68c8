import { css } from 'lit';

export const styles = css`
  .bb-slot,
  .bb-bare,
  .bb-palette {
    display: flex;
    gap: 6px;
  }
  .bb-bare .tool {
    min-width: 44px;
    min-height: 44px;
  }
  .bb-bare .tool span {
    position: absolute;
    opacity: 0;
    font-size: 0;
  }
  .bb-big .button {
    width: 64px;
    height: 60px;
    border-radius: 20px;
  }
  .bb-big .icon {
    width: 34px;
    height: 34px;
  }
  .bb-big [data-action='test'] {
    --lip: #126b2c;
    background: linear-gradient(#3ccb5c, #1d9e42);
    color: #fff;
  }
  .bb-big [data-action='stop'] {
    --lip: #8c1c16;
    background: linear-gradient(#f2594d, #d32f26);
    color: #fff;
  }
  .bb-palette [aria-pressed='false'][data-action='wood'] .icon {
    fill: #e8b273;
    color: #8a5420;
  }
  .bb-palette [aria-pressed='false'][data-action='steel'] .icon {
    fill: #c5ced8;
    color: #566273;
    stroke-width: 1.8;
  }
  .bb-palette [aria-pressed='false']:is([data-action='road'], [data-action='cable']) .icon {
    color: #2a2e38;
  }
  .bb-beckon {
    border-radius: 18px;
    box-shadow: 0 0 0 4px var(--gold);
    animation: bb-beckon 0.6s ease-in-out infinite alternate;
  }
  .calm .bb-beckon {
    animation: none;
  }
  @keyframes bb-beckon {
    to {
      translate: 0 -7px;
    }
  }
  .bb-budget {
    flex-direction: column;
    justify-content: center;
    gap: 2px;
    min-width: 104px;
    height: 44px;
    padding: 0 12px;
    border-radius: 15px;
    line-height: 1.2;
  }
  .bb-meter {
    position: relative;
    align-self: stretch;
    height: 6px;
    border-radius: 3px;
    background: var(--line);
  }
  .bb-meter i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: #25a84a;
    transition: width 0.25s;
  }
  .bb-dear i {
    background: #f08a1d;
  }
  .bb-meter b {
    position: absolute;
    top: -4px;
    margin-left: -7px;
    display: flex;
  }
  .bb-meter b .icon {
    width: 14px;
    height: 14px;
    fill: var(--gold);
    stroke: #8a6200;
    stroke-width: 2;
  }
  .bb-dear b .icon {
    fill: var(--surface);
  }
  .bb-readout {
    font-size: 15px;
  }
  .bb-readout:empty {
    visibility: hidden;
  }
  .bb-coach.coach {
    top: 60px;
    padding: 6px 14px;
    font-size: 15px;
    line-height: 1.2;
  }
  .bb-tutor.coach {
    padding: 0 0 0 14px;
    border-radius: 15px;
  }
  .bb-tutor .button {
    min-height: 44px;
    padding: 0 10px;
    font-size: 14px;
    box-shadow: none;
  }
  .bb-label {
    position: absolute;
    width: max-content;
    max-width: 210px;
    padding: 4px 10px;
    border-radius: 10px;
    background: #1b2636;
    color: #fff;
    font-size: 14px;
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
  }
  .bb-bad {
    background: #c4221a;
  }
  .bb-zoom {
    position: absolute;
    right: 8px;
    bottom: 82px;
  }
  .bb-help {
    display: block;
    width: 240px;
    max-width: 100%;
    margin: auto;
    border-radius: 12px;
    fill: none;
    stroke-linecap: round;
  }
  .bb-verdict {
    text-align: center;
  }
  .bb-merits {
    display: grid;
    gap: 4px;
    width: fit-content;
    margin: auto;
    list-style: none;
  }
  .bb-merits li {
    display: flex;
    align-items: center;
    gap: 8px;
    color: var(--soft-text);
  }
  .bb-earned .icon {
    color: #1d9e42;
  }
  @container box (width < 560px) {
    .hud .bar {
      gap: 3px;
      padding-inline: 4px;
    }
    .hud .bar > div,
    .bb-bare,
    .bb-palette {
      gap: 3px;
    }
    .bb-palette .tool {
      min-width: clamp(44px, 14cqw, 60px);
      padding-inline: 0;
      font-size: 11px;
    }
    .bb-big .button {
      width: clamp(48px, 15cqw, 64px);
      height: 56px;
    }
    .bb-budget {
      min-width: 92px;
      padding: 0 8px;
      font-size: 15px;
    }
    .bb-coach.coach,
    .bb-readout {
      font-size: 13px;
    }
  }
`;
