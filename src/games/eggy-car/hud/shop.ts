import { html, nothing, type TemplateResult } from 'lit';
import { times } from '../../../stage/times.js';
import type { Panel } from '../../../stage/view.js';
import {
  buyLandscape,
  buyUpgrade,
  chooseVehicle,
  LANDSCAPE_PRICES,
  ownedBuild,
  ownsLandscape,
  upgradePrice,
  VEHICLE_PRICES,
  type Profile,
} from '../progress.js';
import { landscapeOf, CLASSIC_LANDSCAPES } from '../rules/landscapes.js';
import { MAX_UPGRADE, UPGRADES, type Upgrade, type VehicleName } from '../rules/vehicles.js';
import { coinPicture, landscapePicture, vehiclePicture } from './pictures.js';
import type { Host } from '../host.js';

export const GARAGE_ICON = { path: 'M3 20V9l9-5 9 5v11M7 20v-8h10v8M7 16h10' };
export const HILLS_ICON = { path: 'M2 19 9 7l4.5 7.5L16 11l6 8zM17.5 5.5h.01' };
const UPGRADE_ICONS: Record<Upgrade, string> = {
  engine: 'M13 3 5 14h6l-1 7 9-11h-6z',
  suspension: 'M7 3h10L7 8l10 3-10 3 10 3-10 4h10',
  grip: 'M12 3a9 9 0 1 0 .01 0M12 9a3 3 0 1 0 .01 0',
  holder: 'M3 12c1 11 17 11 18 0M8 13c0-12 8-12 8 0',
};
const BY_PRICE = (Object.keys(VEHICLE_PRICES) as VehicleName[]).sort(
  (a, b) => VEHICLE_PRICES[a] - VEHICLE_PRICES[b],
);

/** The garage and the landscapes: where coins are spent. */
export class Shop {
  /** Whether the player has changed the car since the run on show began. */
  changedCar = false;
  /** A vehicle that is being looked at before it is bought. */
  private browsing?: VehicleName;
  /** Landscapes that the page or a link opened. The player may go back to them during this visit. */
  private readonly lent = new Set<number>();

  constructor(private readonly host: Host) {}

  panels(): Record<string, Panel> {
    const { t } = this.host;
    return {
      garage: { title: t('garage'), icon: GARAGE_ICON, render: () => this.garage() },
      levels: { title: t('levels'), icon: HILLS_ICON, render: () => this.landscapes() },
    };
  }

  coins(count: number): TemplateResult {
    const { t } = this.host;
    return html`<span class="eggy-coins" role="img" aria-label=${t('coins', { count })}
      >${coinPicture()}${t('number', { count })}</span
    >`;
  }

  reset(): void {
    this.changedCar = false;
    this.browsing = undefined;
  }

  private garage(): TemplateResult {
    const { host } = this;
    const { t, data } = host;
    const shown = this.browsing ?? data.vehicle;
    const owned = ownedBuild(data, shown);
    const drive = () => (host.options.daily ? host.play({ level: 1 }, true) : host.restart());
    return html`<div class="eggy-garage">
      <div class="eggy-cars">${BY_PRICE.map((name) => this.vehicleTab(name, shown))}</div>
      <div class="eggy-stage">
        <span class="pill">${this.coins(data.coins)}</span>${vehiclePicture(shown)}
        <p><b>${t(shown)}</b><br />${t(`${shown}.about`)}</p>
      </div>
      <div class="eggy-upgrades">${UPGRADES.map((upgrade) => this.upgradeTile(upgrade, shown))}</div>
      ${
        owned
          ? host.button({
              name: 'drive',
              label: t('drive'),
              icon: 'play',
              shape: 'wide',
              primary: true,
              action: drive,
            })
          : html`<button
              class="button wide primary"
              data-action="buy"
              aria-disabled=${VEHICLE_PRICES[shown] > data.coins ? 'true' : nothing}
              @click=${() => this.buy(VEHICLE_PRICES[shown], (profile) => chooseVehicle(profile, shown))}
            >
              <span>${t('buy')}</span>${this.coins(VEHICLE_PRICES[shown])}
            </button>`
      }
      ${host.options.daily ? html`<p class="note">${t('garage.daily')}</p>` : nothing}
    </div>`;
  }

  private vehicleTab(name: VehicleName, shown: VehicleName): TemplateResult {
    const { host } = this;
    const owned = ownedBuild(host.data, name);
    const look = () => {
      this.browsing = name;
      if (!owned) return host.refresh();
      this.changedCar = true;
      host.updateData((profile) => chooseVehicle(profile, name));
    };
    return html`<button
      class="button"
      data-action=${name}
      aria-label=${host.t(name)}
      aria-pressed=${name === shown}
      @click=${look}
    >
      ${vehiclePicture(name)}${owned ? nothing : host.icon('lock')}
    </button>`;
  }

  private upgradeTile(upgrade: Upgrade, shown: VehicleName): TemplateResult {
    const { host } = this;
    const build = ownedBuild(host.data, shown);
    const level = build?.[upgrade] ?? 0;
    const price = build && upgradePrice(build, upgrade);
    const fit = (profile: Profile) => buyUpgrade(chooseVehicle(profile, shown), upgrade);
    return html`<button
      class="button"
      data-action=${upgrade}
      aria-disabled=${price === undefined || price > host.data.coins ? 'true' : nothing}
      @click=${() => price && this.buy(price, fit)}
    >
      ${host.icon({ path: UPGRADE_ICONS[upgrade] })}<span>${host.t(upgrade)}</span>
      <span class="eggy-pips" role="img" aria-label="${level}/${MAX_UPGRADE}">
        ${times(MAX_UPGRADE, (index) => html`<i class=${index < level ? 'on' : ''}></i>`)}
      </span>
      ${price ? this.coins(price) : host.icon(build ? 'check' : 'lock')}
    </button>`;
  }

  private landscapes(): TemplateResult {
    const { host } = this;
    const { t, data, options } = host;
    const current = CLASSIC_LANDSCAPES.indexOf(landscapeOf(options.level)) + 1;
    this.lent.add(current);
    const card = (level: number) => {
      const landscape = CLASSIC_LANDSCAPES[level - 1]!;
      const open = ownsLandscape(data, level) || this.lent.has(level);
      const price = LANDSCAPE_PRICES[level - 1]!;
      const best = host.best({ level });
      const go = () => {
        if (!open) this.buy(price, (profile) => buyLandscape(profile, level));
        if (open || ownsLandscape(host.data, level)) host.play({ level });
      };
      return html`<button
        class="button ${level === current ? 'primary' : ''}"
        data-action="level-${level}"
        aria-disabled=${open || price <= data.coins ? nothing : 'true'}
        @click=${go}
      >
        ${landscapePicture(landscape)}<b>${t(landscape.name)}</b>
        <small
          >${best ? t('best', { score: t('score', { count: best.score }) }) : t(`${landscape.name}.about`)}</small
        >
        ${open ? nothing : html`<span class="pill">${host.icon('lock')}${this.coins(price)}</span>`}
      </button>`;
    };
    const shuffle = () => host.play({ level: current, seed: Math.random().toString(36).slice(2, 8) }, true);
    return html`<div class="eggy-lands">${CLASSIC_LANDSCAPES.map((_, index) => card(index + 1))}</div>
      <div class="eggy-pair">
        ${this.coins(data.coins)}${host.button({ name: 'shuffle', label: t('shuffle'), icon: 'shuffle', shape: 'wide', action: shuffle })}
      </div>`;
  }

  private buy(price: number, purchase: (profile: Profile) => Profile): void {
    const { host } = this;
    const short = price - host.data.coins;
    if (short > 0) return host.toast(host.t('short', { count: short }));
    this.changedCar = true;
    host.updateData(purchase);
    host.sound('purchase');
    host.announce(host.t('bought', { count: host.data.coins }));
  }
}
