import { html, nothing, type TemplateResult } from 'lit';
import { sameJson } from '../../../core/json.js';
import { times } from '../../../stage/times.js';
import type { Panel } from '../../../stage/game.js';
import {
  buyLandscape,
  buyUpgrade,
  chooseVehicle,
  drivenBuild,
  LANDSCAPE_PRICES,
  ownedBuild,
  ownsLandscape,
  upgradePrice,
  VEHICLE_PRICES,
  type Profile,
} from '../profile.js';
import { landscapeOf, CLASSIC_LANDSCAPES } from '../rules/landscapes.js';
import { MAX_UPGRADE, UPGRADES, type Upgrade, type VehicleName } from '../rules/vehicles.js';
import { coinCount, SHOP_ICONS } from './shop-buttons.js';
import { landscapePicture, vehiclePicture } from './pictures.js';
import type { Dialogs } from '../host.js';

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
  /** A vehicle that is being looked at before it is bought, and the run during which it was. */
  private browsing?: { readonly vehicle: VehicleName; readonly run: unknown };
  /** Landscapes that the page or a link opened. The player may go back to them during this visit. */
  private readonly lent = new Set<number>();

  constructor(private readonly host: Dialogs) {}

  panels(): Record<string, Panel> {
    const { t } = this.host;
    return {
      garage: { title: t('garage'), icon: SHOP_ICONS.garage, render: () => this.garage() },
      levels: { title: t('levels'), icon: SHOP_ICONS.levels, render: () => this.landscapes() },
    };
  }

  private garage(): TemplateResult {
    const { host } = this;
    const { t, data } = host;
    const shown = this.browsing?.run === host.run ? this.browsing.vehicle : drivenBuild(data).vehicle;
    const owned = ownedBuild(data, shown);
    return html`<div class="eggy-garage">
      <div class="eggy-cars">${BY_PRICE.map((name) => this.vehicleTab(name, shown))}</div>
      <div class="eggy-stage">
        <span class="pill">${coinCount(host, data.coins)}</span>${vehiclePicture(shown)}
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
              action: () => this.drive(),
            })
          : html`<button
              class="button wide primary"
              data-action="buy"
              aria-disabled=${VEHICLE_PRICES[shown] > data.coins ? 'true' : nothing}
              @click=${() => this.buy(VEHICLE_PRICES[shown], (profile) => chooseVehicle(profile, shown))}
            >
              <span>${t('buy')}</span>${coinCount(host, VEHICLE_PRICES[shown])}
            </button>`
      }
      ${host.options.daily ? html`<p class="note">${t('garage.daily')}</p>` : nothing}
    </div>`;
  }

  /** A run is given up only for another car, which the daily does not take. */
  private drive(): void {
    const { host } = this;
    const { run, options, data } = host;
    const keepsCar = options.daily || sameJson(run.puzzle.build, drivenBuild(data));
    if (run.status === 'playing' && keepsCar) host.resume();
    else if (options.daily) host.play({ level: 1 });
    else host.restart();
  }

  private vehicleTab(name: VehicleName, shown: VehicleName): TemplateResult {
    const { host } = this;
    const owned = ownedBuild(host.data, name);
    const look = () => {
      this.browsing = { vehicle: name, run: host.run };
      if (!owned) return host.refresh();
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
      ${price ? coinCount(host, price) : host.icon(build ? 'check' : 'lock')}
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
      const best = host.bestOn({ level });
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
        ${open ? nothing : html`<span class="pill">${host.icon('lock')}${coinCount(host, price)}</span>`}
      </button>`;
    };
    const shuffle = () => host.play({ level: current, seed: Math.random().toString(36).slice(2, 8) });
    return html`<div class="eggy-lands">${CLASSIC_LANDSCAPES.map((_, index) => card(index + 1))}</div>
      <div class="eggy-pair">
        ${coinCount(host, data.coins)}${host.button({ name: 'shuffle', label: t('shuffle'), icon: 'shuffle', shape: 'wide', action: shuffle })}
      </div>`;
  }

  private buy(price: number, purchase: (profile: Profile) => Profile): void {
    const { host } = this;
    const short = price - host.data.coins;
    if (short > 0) return host.toast(host.t('short', { count: short }));
    host.updateData(purchase);
    host.sound('purchase');
    host.announce(host.t('bought', { count: host.data.coins }));
  }
}
