import { css } from 'lit';

/** The frame, the HUD and the buttons. docs/adding-a-game.md lists the classes that views may use. */
export const styles = css`
  :host(:fullscreen) {
    border-radius: 0 !important;
  }
  .frame {
    --surface: var(--arcade-surface, #fffdf7);
    --text: var(--arcade-text, #22303c);
    --soft-text: color-mix(in srgb, var(--text) 76%, var(--surface));
    --well: color-mix(in srgb, var(--accent) 9%, var(--surface));
    --line: color-mix(in srgb, var(--accent) 26%, var(--surface));
    --ink: color-mix(in srgb, var(--accent) 82%, var(--text));
    --lip: color-mix(in srgb, var(--accent) 32%, var(--surface));
    --gold: #ffc52e;
    position: absolute;
    inset: 0;
    overflow: clip;
    isolation: isolate;
    color: var(--text);
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    touch-action: manipulation;
    -webkit-text-size-adjust: 100%;
  }
  .frame.dark {
    --surface: var(--arcade-surface, #232326);
    --text: var(--arcade-text, #f6f6f6);
    --well: color-mix(in srgb, var(--text) 8%, var(--surface));
    --line: color-mix(in srgb, var(--text) 20%, var(--surface));
    --ink: var(--text);
    --lip: #0a0a0b;
    color-scheme: dark;
  }
  :where(.frame *) {
    box-sizing: border-box;
  }
  :where(.frame :is(h2, h3, p, ul, ol)) {
    margin: 0;
    padding: 0;
  }
  :where(.frame button) {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  :where(.frame :focus-visible) {
    outline: 3px solid var(--text);
    outline-offset: 1px;
  }
  .surface,
  .surface canvas,
  .hud,
  .layer {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .surface {
    outline: 0;
  }
  .keyboard .surface:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 3px solid var(--text);
    border-radius: var(--arcade-radius, 16px);
    box-shadow: inset 0 0 0 2px var(--surface);
  }
  .surface canvas,
  .hud {
    pointer-events: none;
  }
  :where(.hud :is(button, input, .touchable)) {
    pointer-events: auto;
  }
  /* A game that is not being played costs no frames and never holds up scrolling. */
  .resting .hud *,
  .resting .hud ::before,
  .resting .hud ::after {
    animation-play-state: paused !important;
    touch-action: auto !important;
  }

  .bar {
    position: absolute;
    inset-inline: 0;
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    padding: 8px;
    gap: 6px;
  }
  .bar > div {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .bar > :nth-child(2) {
    min-width: 0;
    justify-content: center;
    text-align: center;
  }
  .bar > :last-child {
    justify-content: end;
  }
  .top {
    top: 0;
    align-items: start;
  }
  .top > div {
    min-height: 44px;
  }
  .bottom {
    bottom: 0;
    align-items: end;
    padding-bottom: 12px;
  }
  .bottom > :nth-child(2) {
    flex-wrap: wrap;
  }
  .pill,
  .coach {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    padding: 7px 14px;
    border-radius: 20px;
    background: var(--surface);
    color: var(--text);
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    box-shadow: 0 2px 6px #0122;
  }
  .pill {
    white-space: nowrap;
  }
  .top > :nth-child(2) > .pill {
    line-height: 1.1;
    white-space: normal;
  }
  .pill.headline {
    flex-direction: column;
    gap: 0;
  }
  .headline small {
    color: var(--soft-text);
    font-size: 12px;
  }
  .pill .icon {
    width: 18px;
    height: 18px;
  }
  .coach {
    position: absolute;
    inset: 66px 12px auto;
    width: fit-content;
    margin: auto;
    text-align: center;
  }

  .icon {
    flex: none;
    width: 24px;
    height: 24px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon.filled {
    fill: currentColor;
  }
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 44px;
    border-radius: 15px;
    background: var(--surface);
    color: var(--ink);
    font-weight: 800;
    box-shadow:
      0 3px 0 var(--lip),
      0 4px 8px #0122;
    transition:
      translate 0.08s,
      box-shadow 0.08s,
      filter 0.15s;
  }
  .button.primary,
  .button[aria-pressed='true'] {
    --lip: color-mix(in srgb, var(--accent) 62%, #000);
    background: linear-gradient(#fff2, #fff0 40%) var(--accent);
    color: var(--on-accent);
  }
  .button:active:not([aria-disabled]) {
    translate: 0 3px;
    box-shadow: 0 0 0 var(--lip);
  }
  @media (hover: hover) {
    .button:hover:not([aria-disabled]) {
      filter: brightness(1.06);
    }
  }
  .frame [aria-disabled] {
    cursor: default;
  }
  .button[aria-disabled] > * {
    opacity: 0.38;
  }
  .tool {
    flex-direction: column;
    gap: 1px;
    min-width: 60px;
    min-height: 52px;
    padding: 4px 6px;
    font-size: 12px;
    line-height: 1.15;
  }
  .wide {
    gap: 8px;
    min-height: 48px;
    padding: 6px 18px;
    font-size: 17px;
    line-height: 1.15;
  }

  .hand {
    position: absolute;
    top: -4px;
    left: -18px;
    width: 52px;
    transform-origin: 18px 4px;
    fill: #fff;
    stroke: #22303c;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    filter: drop-shadow(0 4px 3px #0125);
  }
  .toast {
    position: absolute;
    inset: 62px 12px auto;
    z-index: 3;
    display: flex;
    align-items: center;
    gap: 10px;
    width: fit-content;
    margin: auto;
    padding: 9px 14px;
    border-radius: 16px;
    background: var(--text);
    color: var(--surface);
    font-size: 15px;
    box-shadow: 0 4px 14px #0124;
    pointer-events: none;
    animation:
      pop 0.2s ease-out,
      toast-out 0.25s var(--life) forwards;
  }
  .toast .button {
    max-width: 50cqw;
    min-height: 44px;
    padding: 4px 12px;
    font-size: 15px;
    pointer-events: auto;
  }
  .sr-only {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @keyframes pop {
    from {
      opacity: 0;
      scale: 0.85;
    }
  }
  @keyframes toast-out {
    to {
      opacity: 0;
    }
  }
`;
