// The saves of the two physics games: work that outlives its trials, and runs that pay as they go.
import { expect } from '@open-wc/testing';
import { runToEnd } from '../core/search.js';
import { progress as bridgeProgress } from '../games/bridge-builder/progress.js';
import { rules as bridge } from '../games/bridge-builder/rules/index.js';
import { chooseVehicle } from '../games/eggy-car/profile.js';
import { progress as eggyProgress } from '../games/eggy-car/progress.js';
import { rules as eggy } from '../games/eggy-car/rules/index.js';
import { Device, EmbedStandIn } from './device.test-support.js';
import { bestOf } from './results.js';

const open = (tab, ...choices) => new EmbedStandIn(tab, ...choices).load();

describe('the saves of Bridge Builder', () => {
  const road = (x) => ({ add: 'road', from: [x, 0], to: [x + 2, 0] });
  let tab;
  beforeEach(() => (tab = new Device(bridge, bridgeProgress).openTab()));

  /** Builds the known design, with second thoughts about every beam. */
  async function build(embed) {
    const plan = runToEnd(embed.playthrough.run.solve()).filter((move) => move.add);
    for (const move of plan) embed.move(move, { remove: 'beam', from: move.from, to: move.to }, move);
    await embed.leave();
    return embed.playthrough.run.beams;
  }

  async function linkTo(...moves) {
    const friend = await open(new Device(bridge, bridgeProgress).openTab(), { level: 1 });
    friend.move(...moves);
    return [{}, { level: 1 }, friend.playthrough.save()];
  }

  it('keeps a year of bridges whole, in 250,000 characters', async () => {
    const model = await open(tab, { level: 12 });
    const beams = await build(model);
    const { moves, puzzle } = model.playthrough.save();
    const text = (day) => JSON.stringify({ ...puzzle, thrift: undefined, budget: 90_000 + day });
    for (let day = 0; day < 365; day++) {
      const embed = await open(tab, { puzzle: text(day) });
      for (const { move } of moves) embed.playthrough.move(move);
      embed.autosave.changed();
      await embed.leave();
    }
    expect(tab.device.characters).to.be.below(250_000);
    for (const page of [{ level: 12 }, { puzzle: text(0) }, { puzzle: text(364) }]) {
      expect((await open(tab, page)).playthrough.run.beams).to.deep.equal(beams);
    }
  });

  it('packs a beam that has outlived the one it was drawn from', async () => {
    const embed = await open(tab, { level: 1 });
    embed.move(road(0), road(2), { remove: 'node', at: [0, 0] });
    const again = await open(new Device(bridge, bridgeProgress).openTab(), { level: 1 });
    const { pack, unpack } = bridgeProgress.work;
    again.move(...unpack(pack(embed.playthrough.save())));
    expect(again.playthrough.run.beams).to.deep.equal([{ material: 'road', from: [2, 0], to: [4, 0] }]);
  });

  it('makes room in a full store by packing old bridges', async () => {
    const old = await build(await open(tab, { level: 12 }));
    tab.quota = tab.device.characters;
    const embed = await open(tab, { level: 1 });
    embed.move(road(0));
    expect(embed.store.isFailing).to.equal(true);
    embed.autosave.makeRoom();
    expect(embed.store.isFailing).to.equal(false);
    tab.reload();
    expect((await open(tab, { level: 1 })).playthrough.run.beams).to.have.length(1);
    expect((await open(tab, { level: 12 })).playthrough.run.beams).to.deep.equal(old);
  });

  it('shows a friend’s bridge beside the reader’s own, which only their word replaces', async () => {
    const ownBeams = async () => (await open(tab, { level: 1 })).playthrough.run.beams.length;
    (await open(tab, { level: 1 })).move(road(0));
    const link = await linkTo(road(0), road(2));
    const visit = await open(tab, ...link);
    visit.move('test');
    visit.tick();
    expect(visit.autosave.ending.practice).to.equal(true);
    visit.move('stop', road(4));
    await visit.leave();
    const again = await open(tab, ...link);
    expect([again.playthrough.run.beams.length, await ownBeams()]).to.deep.equal([3, 1]);
    again.autosave.keepAsOwn();
    expect(await ownBeams()).to.equal(3);
    expect((await open(tab, ...link)).autosave.shared).to.equal(undefined);
  });

  it('makes a friend’s bridge the reader’s own when they change it and have none', async () => {
    const link = await linkTo(road(0));
    await (await open(tab, ...link)).leave();
    expect(tab.device.entries).to.deep.equal({});
    (await open(tab, ...link)).move(road(2));
    for (const choices of [link, [{ level: 1 }]]) {
      expect((await open(tab, ...choices)).playthrough.run.beams).to.have.length(2);
    }
  });
});

describe('the saves of Eggy Car', () => {
  let tab;
  beforeEach(() => (tab = new Device(eggy, eggyProgress).openTab()));
  const coinsOf = async () => (await open(tab)).autosave.data.coins;

  async function driveUntil(embed, isThere) {
    const { run } = embed.playthrough;
    while (run.ticking && !isThere(run.log)) {
      const { move } = runToEnd(run.hint());
      if (move !== run.log.pedal) embed.move(move);
      embed.tick(6);
    }
    await embed.leave();
    return run.log.coins;
  }

  it('pays each coin once, across reloads and restarts', async () => {
    const first = await driveUntil(await open(tab), (log) => log.coins > 0);
    const embed = await open(tab);
    const all = await driveUntil(embed, (log) => log.coins > first);
    expect(await coinsOf()).to.equal(all);
    await embed.startOver();
    const more = await driveUntil(embed, (log) => log.coins > 0);
    expect([more > 0, await coinsOf()]).to.deep.equal([true, all + more]);
  });

  it('pays nothing for the coins in a recording from elsewhere', async () => {
    const other = await open(new Device(eggy, eggyProgress).openTab());
    const before = await driveUntil(other, (log) => log.coins > 0);
    const embed = await open(tab);
    embed.opened = await (await embed.navigation.verify(other.playthrough.save()))();
    const after = await driveUntil(embed, (log) => log.coins > before);
    expect(await coinsOf()).to.equal(after - before);
  });

  it('keeps the distance and the ghost of a run that was given up', async () => {
    const embed = await open(tab);
    await driveUntil(embed, (log) => log.distanceM > 30);
    const { score } = embed.playthrough.run;
    await embed.startOver();
    const { saves, data } = (await open(tab)).autosave;
    expect([bestOf(saves.record, { level: 1 }).score, data.ghosts[0].score]).to.deep.equal([score, score]);
  });

  it('has one run to a terrain, whatever the vehicle', async () => {
    const drive = (vehicle) => (profile) => chooseVehicle({ ...profile, coins: 999 }, vehicle);
    const embed = await open(tab);
    await driveUntil(embed, (log) => log.distanceM > 5);
    embed.autosave.saves.updateData(drive('buggy'));
    const again = await open(tab);
    expect(again.playthrough.state).to.deep.equal(embed.playthrough.state);
    await again.startOver();
    again.move('gas');
    again.tick();
    expect(again.playthrough.state).to.deep.nested.include({ 'build.vehicle': 'buggy' });
    again.autosave.saves.updateData(drive('pickup'));
    expect((await open(tab)).playthrough.started).to.equal(false);
  });
});
