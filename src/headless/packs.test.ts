import { expect } from '@open-wc/testing';
import { puzzleKey } from '../core/identity.js';
import { rules as classic } from '../games/bird-sort/rules/index.js';
import {
  boardKey,
  dailyPoints,
  describeGame,
  inspectRecording,
  OptionError,
  restoreGame,
  settleOptions,
  startGame,
  verify,
} from './index.js';

const GAME = 'bird-sort';
const refusal = (promise) => promise.then(() => null).catch((error) => error);

async function won(options) {
  const game = await startGame(GAME, options);
  for (const move of game.solution()) game.move(move);
  return game.save();
}

describe('a pack', () => {
  const shipped = classic.packs;
  const summary = { name: 'slow', levels: 5, best: 'highest' };
  const slow = { ...classic, ...summary, pack: 'slow', packs: undefined, version: 7, dailyPoints: () => 3 };
  let loads;
  beforeEach(() => {
    loads = 0;
    classic.packs = [{ ...summary, load: async () => (loads++, slow) }];
  });
  after(() => (classic.packs = shipped));

  it('is listed after the classic one, and loaded only when it is named', async () => {
    const { packs } = await describeGame(GAME);
    expect(packs).to.deep.equal([{ name: 'classic', levels: 300, best: 'lowest' }, summary]);
    await verify(await won({ level: 2 }));
    expect(loads).to.equal(0);
    await startGame(GAME, { pack: 'slow' });
    expect(loads).to.equal(1);
  });

  it('is no pack at all when it is classic, in any spelling', async () => {
    const plain = await won({ level: 2 });
    expect(plain.options).to.deep.equal({ level: 2 });
    for (const pack of ['classic', ' “Classic” ', 'ＣＬＡＳＳＩＣ', '', null]) {
      expect(await won({ level: 2, pack })).to.deep.equal(plain);
      expect(await inspectRecording({ ...plain, options: { level: 2, pack } })).to.deep.equal(plain);
    }
  });

  it('is refused everywhere when unknown, with the names of those that exist', async () => {
    const options = { level: 2, pack: 'dawn' };
    const recording = { ...(await won({ level: 2 })), options };
    const message = 'pack is "dawn", but must be one of classic, slow.';
    const calls = [
      () => startGame(GAME, options),
      () => settleOptions(GAME, options),
      () => describeGame(GAME, options),
      () => restoreGame(recording),
      () => inspectRecording(recording),
    ];
    for (const call of calls) {
      expect(await refusal(call()))
        .to.be.instanceOf(OptionError)
        .and.include({ option: 'pack', message });
    }
    expect(await verify(recording)).to.deep.equal({ valid: false, reason: message });
  });

  it('has its own levels, seeds and days', async () => {
    for (const choice of [{ level: 9 }, { level: 9, seed: 'wren' }, { daily: '2027-03-14' }]) {
      const [own, other] = [await won({ ...choice, pack: ' Slow' }), await won(choice)];
      expect(own.options).to.deep.equal({ ...other.options, pack: 'slow' });
      expect(own.puzzle).not.to.equal(other.puzzle);
    }
  });

  it('has its own version, so that neither pack takes the other’s recordings', async () => {
    const [own, other] = [await won({ pack: 'slow' }), await won({})];
    expect([own.rulesVersion, other.rulesVersion]).to.deep.equal([7, 1]);
    expect(await verify(own)).to.deep.equal({ valid: true, status: 'won', score: 3 });
    expect((await verify({ ...own, options: other.options })).reason).to.contain('this is version 1');
    expect((await verify({ ...other, options: own.options })).reason).to.contain('this is version 7');
  });

  it('has its own order of scores and its own points', async () => {
    const pack = 'slow';
    expect(await describeGame(GAME, { pack })).to.include({ best: 'highest', hasDailyPoints: true });
    expect(await describeGame(GAME)).to.include({ best: 'lowest', hasDailyPoints: false });
    expect([await dailyPoints(GAME, 9, { pack }), await dailyPoints(GAME, 9)]).to.deep.equal([3, 0]);
  });
});

describe('the keys of a puzzle', () => {
  // Stores and databases hold these.
  const cases = [
    [{ level: 3 }, 'level:3', 'game/-/level/3'],
    [{ level: 3, seed: 'a/"b"' }, 'level:3:a/"b"', 'game/-/level/3/"a/\\"b\\""'],
    [
      { level: 60, daily: '2027-03-14', difficulty: 'hard' },
      'daily:2027-03-14',
      'game/hard/daily/2027-03-14',
    ],
    [{ level: 3, pack: 'slow' }, 'pack:slow:level:3', 'game:slow/-/level/3'],
  ];
  for (const [options, saved, board] of cases) {
    it(`are ${saved} and ${board}`, () => {
      expect([puzzleKey(options), boardKey('game', options)]).to.deep.equal([saved, board]);
    });
  }
});
