// Stand-ins for a reader's device, its tabs and their embeds, which drive the saves as the play mode does.
import { found } from '../core/search.js';
import { JsonStore } from './json-store.js';
import { Navigation } from './navigation.js';

/** Add up to exactly four, in as few moves as you can. */
class AddingRun {
  left = 4;
  score = 0;
  ticking = false;
  get state() {
    return { left: this.left };
  }
  get status() {
    return this.left === 0 ? 'won' : 'playing';
  }
  move(amount) {
    if (amount > this.left) return { legal: false, cues: [] };
    this.left -= amount;
    this.score++;
    return { legal: true, cues: [] };
  }
  copy() {
    return Object.assign(new AddingRun(), this);
  }
}

export const adding = {
  game: 'adding',
  version: 1,
  levels: 9,
  defaultLevel: 5,
  best: 'lowest',
  undoable: true,
  limits: { moves: 50, ticks: 0 },
  packs: [{ name: 'extra', load: async () => ({ ...adding, pack: 'extra', version: 7 }) }],
  createPuzzle: () => found(null),
  writePuzzle: () => null,
  readMove: (value) => value,
  start: () => new AddingRun(),
};

export class Device {
  entries = {};
  today = '2027-01-01';

  constructor(
    readonly rules,
    readonly progress,
  ) {}

  get characters() {
    return Object.entries(this.entries).flat().join('').length;
  }

  nextDay() {
    return (this.today = new Date(Date.parse(this.today) + 86_400_000).toISOString().slice(0, 10));
  }

  /** `quota` is the most characters that the store takes. */
  openTab({ slow = false } = {}) {
    const tab = {
      device: this,
      failing: false,
      unreadable: false,
      quota: Infinity,
      store: undefined,
      reload: () => (tab.store = create()),
    };
    const answer = (method) => (slow ? async (...values) => method(...(await values)) : method);
    const read = (key) => {
      if (tab.unreadable) throw new Error('The store cannot be read.');
      return this.entries[key] ?? null;
    };
    const write = (key, text) => {
      const growth = text === undefined ? 0 : text.length - (this.entries[key]?.length ?? -key.length);
      if (tab.failing || (growth > 0 && this.characters + growth > tab.quota))
        throw new Error('The store is full.');
      if (text === undefined) delete this.entries[key];
      else this.entries[key] = text;
    };
    const create = () => ({
      getItem: answer(read),
      setItem: answer(write),
      removeItem: answer(write),
    });
    tab.reload();
    return tab;
  }

  /** Leaves what a newer build might have stored. */
  addUnknownFields() {
    const known = {
      progress: { level: 1, bests: {}, inHand: [] },
      data: this.progress.readData?.(undefined),
    };
    for (const [name, data] of Object.entries(known)) {
      const text = JSON.stringify({ format: 1, data: { ...data, newer: true } });
      this.entries[`arcade-elements:${this.rules.game}::${name}`] = text;
    }
  }

  lostUnknownFields() {
    const read = (name) => JSON.parse(this.entries[`arcade-elements:${this.rules.game}::${name}`]).data;
    return ['progress', 'data'].filter((name) => !read(name).newer);
  }
}

export class EmbedStandIn {
  failures = 0;
  store;
  navigation;
  opened;

  constructor(
    readonly tab,
    readonly page = {},
    readonly link = undefined,
    readonly recording = undefined,
  ) {}

  get autosave() {
    return this.opened.autosave;
  }

  get playthrough() {
    return this.autosave.playthrough;
  }

  async load() {
    const { device, store } = this.tab;
    this.store = new JsonStore(() => store, { failed: () => this.failures++ });
    const context = { store: this.store, storageName: '', game: device.progress, today: () => device.today };
    const navigation = (this.navigation = new Navigation(context, device.rules, this.page));
    const { link: options, recording } = this;
    this.opened = await (options ? navigation.openLink({ options, recording }) : navigation.openPage());
    return this;
  }

  /** True if another game took the place of the one on show. */
  async catchUp() {
    await this.autosave.refresh();
    const isOutdated = this.navigation.isOutdated(this.opened);
    if (isOutdated) this.opened = await this.navigation.catchUp(this.opened);
    return isOutdated;
  }

  move(...moves) {
    for (const move of moves) {
      if (!this.playthrough.move(move).legal) throw new Error(`${JSON.stringify(move)} is illegal.`);
      this.autosave.changed();
    }
  }

  tick(count = Infinity) {
    for (let tick = 0; tick < count && this.playthrough.ticking; tick++) {
      this.playthrough.tick();
      this.autosave.ticked();
    }
  }

  async choose(options) {
    this.autosave.leave();
    this.opened = await this.navigation.open(options);
  }

  async startOver() {
    this.opened = await this.navigation.startOver(this.opened, true);
  }

  /** The reader turns away, and a slow store has the time to answer. */
  async leave() {
    this.autosave.flush();
    this.store.retry();
    await this.store.idle();
  }
}
