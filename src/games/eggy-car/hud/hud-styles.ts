import { css } from 'lit';

export const hudStyles = css`
  .eggy-distance {
    display: grid;
    justify-items: center;
    gap: 2px;
  }
  .eggy-distance b {
    color: #fff;
    font-size: clamp(28px, min(11cqh, 9cqw), 54px);
    font-weight: 900;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
    white-space: nowrap;
    text-shadow:
      2px 0 #3a2230,
      -2px 0 #3a2230,
      0 -2px #3a2230,
      1.5px -1.5px #3a2230,
      -1.5px -1.5px #3a2230,
      2px 3px #3a2230,
      -2px 3px #3a2230,
      0 4px #3a2230;
  }
  .eggy-distance small {
    padding: 1px 9px;
    border-radius: 10px;
    background: #3a2230;
    color: #fff;
    font-size: 13px;
    font-weight: 800;
    white-space: nowrap;
  }
  .eggy-distance .beaten {
    background: var(--gold);
    color: #3a2230;
    animation: pop 0.4s;
  }
  .coach.eggy-coach {
    top: 96px;
    font-size: 15px;
    animation: pop 0.2s;
  }
  .eggy-pedal {
    position: absolute;
    bottom: 12px;
    display: grid;
    place-content: center;
    justify-items: center;
    width: clamp(78px, 17cqmin, 116px);
    height: clamp(64px, 14cqmin, 96px);
    border: 3px solid #fff9;
    border-radius: 22px;
    background: #2a162899;
    color: #fff;
    font-size: 13px;
    transition:
      scale 0.1s,
      background 0.1s;
  }
  .eggy-pedal.gas {
    right: 12px;
  }
  .eggy-pedal.brake {
    left: 12px;
  }
  .eggy-pedal span {
    display: flex;
  }
  .eggy-pedal.brake span {
    rotate: 180deg;
  }
  .eggy-pedal .icon {
    margin-inline: -5px;
    stroke-width: 4;
  }
  .eggy-pedal.held {
    border-color: #fff;
    background: var(--accent);
    scale: 0.94;
  }
  .eggy-pedal .eggy-arrow {
    position: absolute;
    right: 30px;
    bottom: calc(100% + 44px);
    opacity: 0;
    scale: 1.6;
    filter: drop-shadow(0 0 0.6px #3a2230);
    transition:
      scale 0.15s,
      opacity 0.15s;
  }
  .eggy-pedal.brake .eggy-arrow {
    right: auto;
    left: 30px;
  }
  .eggy-pedal.held .eggy-arrow {
    opacity: 0.75;
    scale: 2.5;
  }
  .eggy-pedal.held .eggy-arrow .icon {
    animation: eggy-chase 0.54s linear infinite;
  }
  .eggy-pedal.held .eggy-arrow :nth-child(1) {
    animation-delay: -0.36s;
  }
  .eggy-pedal.held .eggy-arrow :nth-child(2) {
    animation-delay: -0.18s;
  }
  .calm .eggy-pedal.held .eggy-arrow .icon,
  .calm .coach.eggy-coach,
  .calm .eggy-distance small {
    animation: none;
  }
  @keyframes eggy-chase {
    to {
      opacity: 0.2;
      translate: 3px;
    }
  }

  /* The box of an upright phone's page: short and narrow. */
  @container box (max-height: 440px) and (max-width: 559px) {
    .coach.eggy-coach {
      inset: auto 94px 14px;
      padding: 4px 9px;
      border-radius: 14px;
      font-size: 13px;
      line-height: 1.2;
    }
    .coach.eggy-coach.waiting {
      inset: 62px 8px auto;
    }
    .eggy-pedal.held .eggy-arrow {
      bottom: calc(100% + 14px);
      scale: 1.8;
    }
  }

  /* In a wide box the egg rides high, and the earth between the pedals is free. */
  @container box (min-aspect-ratio: 1) and (min-width: 560px) {
    .coach.eggy-coach {
      inset: auto 104px 16px;
    }
    .coach.eggy-coach.waiting {
      inset: auto 12px clamp(88px, 20cqh, 124px) auto;
      max-width: 42cqw;
    }
  }
`;
