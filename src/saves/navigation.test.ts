// Cases that the seeded readers of model.test.ts do not come to.
import { expect } from '@open-wc/testing';
import { progress as twordleProgress } from '../games/twordle-game/progress.js';
import { rules as twordle } from '../games/twordle-game/rules/index.js';
import { destinationsFrom } from './destinations.js';
import { adding, Device, EmbedStandIn } from './device.test-support.js';

const open = (tab, ...choices) => new EmbedStandIn(tab, ...choices).load();

async function played(tab, page, ...moves) {
  const embed = await open(tab, page);
  embed.move(...moves);
  await embed.leave();
  return embed;
}

describe('an embed', () => {
  for (const slow of [false, true]) {
    it(`keeps the longer game when a ${slow ? 'slow ' : ''}store could not be read at first`, async () => {
      const device = new Device(adding, {});
      await played(device.openTab(), {}, 1, 1, 1);
      const tab = Object.assign(device.openTab({ slow }), { unreadable: true });
      const embed = await open(tab);
      tab.unreadable = false;
      embed.move(2);
      await embed.leave();
      expect([await embed.catchUp(), embed.playthrough.run.score]).to.deep.equal([true, 3]);
    });
  }

  it('opens the reader’s place past the levels that they won in posts', async () => {
    const tab = new Device(adding, {}).openTab();
    for (const page of [{ level: 2 }, { level: 3 }, {}]) await played(tab, page, 4);
    expect((await open(tab)).playthrough.options.level).to.equal(4);
  });

  it('finds the place of a reader whom the first release set back', async () => {
    const device = new Device(adding, {});
    for (const level of [1, 2, 3, 4]) await played(device.openTab(), { level }, 4);
    const key = 'arcade-elements:adding::progress';
    const { bests } = JSON.parse(device.entries[key]).data;
    device.entries[key] = JSON.stringify({ format: 1, data: { level: 2, bests, inHand: [] } });
    const { navigation, autosave } = await open(device.openTab());
    expect(
      destinationsFrom(navigation, autosave).map(({ kind, options }) => [kind, options.level]),
    ).to.deep.equal([['place', 5]]);
  });

  it('still leads along its trail after the reader has come back and played', async () => {
    const tab = new Device(adding, {}).openTab();
    await (await open(tab, { level: 2 })).choose({ level: 7 });
    await played(tab, { level: 2 }, 1);
    const { navigation, autosave, opened } = await open(tab, { level: 2 });
    expect([opened.welcome, destinationsFrom(navigation, autosave)]).to.deep.equal([
      false,
      [{ kind: 'onward', options: { level: 7 } }],
    ]);
  });
});

describe('a Twordle', () => {
  const DAILY = { daily: 'today' };
  let tab;
  before(() => twordle.prepare());
  beforeEach(() => (tab = new Device(twordle, twordleProgress).openTab()));

  async function win(...choices) {
    const embed = await open(tab, ...choices);
    embed.move(...embed.playthrough.run.answers);
    return embed;
  }

  it('opens as it ended at another difficulty, and after its practice has been let go', async () => {
    const embed = await win(DAILY);
    const { state } = embed.playthrough;
    expect((await open(tab, { ...DAILY, difficulty: 'hard' })).playthrough.state).to.deep.equal(state);
    await embed.startOver();
    embed.move('crane');
    for (let level = 1; level <= 25; level++) await played(tab, { level }, 'fuzzy');
    expect((await open(tab, DAILY)).playthrough.state).to.deep.equal(state);
  });

  it('goes on from its guesses when its saved game has been let go, and at the page’s difficulty', async () => {
    for (let level = 1; level <= 25; level++) await played(tab, { level }, 'fuzzy');
    for (const level of [1, 25]) {
      const { state } = (await open(tab, { level, difficulty: 'hard' })).playthrough;
      expect(state).to.deep.include({ guesses: ['fuzzy'], difficulty: 'hard' });
    }
  });

  it('keeps the streak when a friend’s link brings tomorrow’s pair', async () => {
    await win(DAILY);
    await win({}, { daily: '2027-01-02' });
    tab.device.today = '2027-01-03';
    expect((await win(DAILY)).autosave.data.streak.length).to.equal(3);
  });
});
