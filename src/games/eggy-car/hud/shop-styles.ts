import { css } from 'lit';

export const shopStyles = css`
  .eggy-coins {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
    font-weight: 900;
  }
  .eggy-coins svg {
    width: 1.25em;
    height: 1.25em;
  }
  .eggy-pair,
  .eggy-shops {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
  }
  .eggy-pair {
    justify-content: space-evenly;
  }
  .eggy-haul {
    font-size: 22px;
  }
  .eggy-shops.rich::after {
    content: '';
    position: absolute;
    top: -5px;
    right: -5px;
    width: 15px;
    height: 15px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--gold);
  }
  .eggy-garage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .eggy-cars,
  .eggy-upgrades,
  .eggy-lands {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 9px 6px;
  }
  .eggy-cars {
    grid-template-columns: repeat(5, 1fr);
    gap: 4px;
  }
  .eggy-cars .button,
  .eggy-lands .button,
  .eggy-stage {
    position: relative;
  }
  .eggy-cars .eggy-art {
    width: 90%;
    height: 44px;
  }
  .eggy-cars .icon {
    position: absolute;
    top: 2px;
    right: 2px;
    width: 14px;
    height: 14px;
  }
  .eggy-stage {
    display: grid;
    align-content: end;
    overflow: hidden;
    border-radius: 16px;
    background: linear-gradient(#ffb443, #fff0a0);
  }
  .eggy-stage > .eggy-art {
    width: 100%;
    height: clamp(76px, 20cqh, 150px);
    margin-top: 4px;
  }
  .eggy-stage .pill {
    position: absolute;
    top: 6px;
    left: 6px;
    padding: 3px 9px;
    font-size: 14px;
  }
  .eggy-stage p {
    min-height: 46px;
    margin-top: -3px;
    padding: 4px 8px;
    border-top: 5px solid #74cc4f;
    background: #733e28;
    color: #fff;
    font-size: 13px;
    font-weight: 500;
    line-height: 1.25;
    text-align: center;
  }
  .eggy-upgrades .button {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 2px 4px;
    padding: 5px 6px;
    font-size: clamp(11.5px, 3.5cqw, 13px);
    text-align: start;
  }
  .eggy-upgrades .button > :first-child {
    grid-row: span 2;
  }
  .eggy-upgrades .button > :nth-child(2) {
    grid-column: span 2;
  }
  .eggy-upgrades .icon {
    width: 19px;
    height: 19px;
  }
  .eggy-pips {
    display: flex;
    gap: 2px;
  }
  .eggy-pips i {
    width: 10px;
    height: 9px;
    border: 1px solid;
    border-radius: 3px;
  }
  .eggy-pips .on {
    background: currentColor;
  }
  .eggy-lands .button {
    flex-direction: column;
    justify-content: start;
    overflow: hidden;
    padding-bottom: 6px;
    font-size: 15px;
    line-height: 1.2;
  }
  .eggy-lands .button > .eggy-art {
    width: 100%;
    height: clamp(56px, 24cqh, 88px);
    margin-bottom: 4px;
  }
  .eggy-lands small {
    padding-inline: 4px;
    font-size: 12px;
    font-weight: 600;
  }
  .eggy-lands .pill {
    position: absolute;
    top: 5px;
    padding: 3px 9px;
    font-size: 14px;
  }
  /* What cannot be afforded yet is still worth a look. */
  .eggy-lands .button[aria-disabled] > * {
    opacity: 1;
  }
  .eggy-garage .button[aria-disabled] > * {
    opacity: 0.6;
  }

  /* The box of an upright phone's page: short and narrow. */
  @container box (max-height: 440px) and (max-width: 559px) {
    .eggy-garage {
      gap: 8px;
    }
    .eggy-garage .eggy-stage {
      grid-template-columns: 70px 1fr;
    }
    .eggy-garage .eggy-stage > .eggy-art {
      height: 56px;
      margin: 0;
    }
    .eggy-stage p {
      margin: 0;
      padding-block: 5px;
      border: 0;
      font-size: 12px;
      text-align: start;
    }
    .eggy-stage .pill {
      inset: 3px 4px auto auto;
      padding-block: 0;
      font-size: 13px;
    }
    .eggy-upgrades {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      gap: 4px;
    }
    .eggy-upgrades .button {
      display: flex;
      flex-direction: column;
      padding: 4px 0;
      font-size: 11px;
      letter-spacing: -0.04em;
      text-align: center;
    }
    .eggy-upgrades .button > :first-child {
      display: none;
    }
    .eggy-lands .button > .eggy-art {
      height: 50px;
    }
  }

  @container box (max-height: 520px) and (min-width: 560px) {
    .eggy-garage {
      grid-template-columns: 5fr 6fr;
    }
    .eggy-stage {
      grid-area: 1 / 1 / 4;
    }
    .eggy-garage .eggy-stage > .eggy-art {
      height: 150px;
    }
    .eggy-garage .note {
      grid-column: span 2;
    }
    .eggy-lands {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
`;
