import { expect } from '@open-wc/testing';
import { readOptions } from '../../../core/read-options.js';
import { Random } from '../../../core/random.js';
import { begin, replay } from '../../../core/replay.js';
import { runToEnd } from '../../../core/search.js';
import { rules } from './index.js';
import { MAX_BEAMS } from './placement.js';

const start = (options) => runToEnd(begin(rules, readOptions(rules, options)));
const add = (material, from, to) => ({ add: material, from, to });
const finish = (game) => {
  while (game.ticking) game.tick();
  return game.run.status;
};
const follow = (game) => {
  for (const move of runToEnd(game.run.solve()))
    expect(game.move(move).legal, JSON.stringify(move)).to.equal(true);
  return finish(game);
};

before(() => rules.prepare());

describe('building', () => {
  it('refuses a beam with the reason, and changes nothing', () => {
    const game = start({ level: 2 });
    game.move(add('road', [0, 0], [4, 0]));
    const before = game.state;
    const refusals = {
      material: add('steel', [0, 0], [2, 2]),
      short: add('wood', [0, 0], [0, 0]),
      long: add('wood', [0, 0], [5, 1]),
      rock: add('wood', [0, 0], [-1, -1]),
      zone: add('wood', [0, 0], [3, -2]),
      loose: add('wood', [1, 3], [2, 3]),
      doubled: add('wood', [4, 0], [0, 0]),
      nothing: { remove: 'node', at: [8, 0] },
      building: 'stop',
    };
    for (const [reason, move] of Object.entries(refusals)) {
      expect(game.move(move)).to.deep.equal({ legal: false, cues: [{ type: 'refused', reason }] });
    }
    expect(game.state).to.deep.equal(before);
  });

  it('keeps to the budget and refunds in full', () => {
    const game = start({ level: 1 });
    game.move(add('road', [0, 0], [0, 4]));
    game.move(add('road', [0, 4], [4, 4]));
    game.move(add('road', [0, 4], [0, 8]));
    expect(game.move(add('road', [4, 4], [8, 4])).cues[0].reason).to.equal('budget');
    game.move({ remove: 'node', at: [0, 4] });
    expect(game.state).to.deep.include({ cost: 0, beams: [] });
  });

  it('has no budget in the sandbox, but a limit on beams', () => {
    const game = start({ level: 1, setup: { sandbox: true } });
    const spoke = (index) => add('cable', [0, 0], [index / 50, 5]);
    for (let index = 0; index < MAX_BEAMS; index++) expect(game.move(spoke(index)).legal).to.equal(true);
    expect(game.move(spoke(MAX_BEAMS)).cues[0].reason).to.equal('limit');
    expect(() => start({ setup: { cheat: true } })).to.throw('sandbox');
  });

  it('reads moves loosely, and gives null for nonsense', () => {
    expect(rules.readMove(add(' Road', [0.1 + 0.2, -0], [2, 0]))).to.deep.equal(
      add('road', [0.3, 0], [2, 0]),
    );
    for (const bad of [
      null,
      3,
      [],
      'go',
      add('gold', [0, 0], [1, 1]),
      add('road', [NaN, 0], [1, 1]),
      { remove: 'node' },
    ]) {
      expect(rules.readMove(bad)).to.equal(null);
    }
  });
});

describe('testing', () => {
  it('is undone by stop, which reports the loads and the first break', () => {
    const game = start({ level: 2 });
    game.move(add('road', [0, 0], [4, 0]));
    game.move(add('road', [4, 0], [8, 0]));
    const before = game.save();
    game.move('test');
    expect(game.move(add('wood', [0, 0], [2, 2])).legal).to.equal(false);
    expect(finish(game)).to.equal('lost');
    const { loads, firstBreak } = game.move('stop').cues[0].report;
    expect(loads[firstBreak].peak).to.be.within(1, 1.02);
    expect(game.save()).to.deep.equal(before);
  });

  it('withholds the star for thrift from a dear bridge', () => {
    const game = start({ level: 2 });
    for (const move of [...runToEnd(game.run.solve()).slice(0, -1), add('wood', [0, 0], [0, 3]), 'test'])
      game.move(move);
    expect([finish(game), game.run.merits]).to.deep.equal(['won', [true, true, false]]);
  });

  it('replays from its recording', () => {
    const game = start({ level: 12, seed: 'replay' });
    follow(game);
    expect(runToEnd(replay(rules, game.save())).state).to.deep.equal(game.state);
  });
});

describe('solutions', () => {
  it('win from any half-built design, also in mid-test and after a loss', () => {
    const random = new Random('half-built');
    for (let round = 0; round < 30; round++) {
      const game = start({ level: 1 + random.below(40) });
      for (const move of runToEnd(game.run.solve()).slice(0, -1)) {
        if (random.below(3)) game.move(move);
        if (!random.below(4))
          game.move(add(random.pick(['road', 'wood']), move.from, [move.from[0] + 1, move.from[1] + 2]));
      }
      if (round % 3) game.move('test');
      if (round % 3 === 2 && finish(game) === 'won') continue;
      expect(follow(game), `round ${round}`).to.equal('won');
    }
  });
});

describe("an author's crossing", () => {
  it('needs only a span, and is solved where a common design serves', () => {
    expect(follow(start({ puzzle: '{“Span”: 14}' }))).to.equal('won');
    expect(
      follow(start({ puzzle: '{"span": 20, "rise": 2, "vehicle": "Truck", "budget": 12000}' })),
    ).to.equal('won');
    expect(runToEnd(start({ puzzle: '{"span": 30, "budget": 100}' }).hint())).to.deep.equal({
      move: null,
      reason: 'unknown',
    });
  });

  it('has each mistake named by its field', () => {
    const mistakes = {
      '{span: 1': 'not JSON',
      '{}': 'span is missing',
      '{"span": 8, "spam": 1}': '"spam"',
      '{"span": 8, "vehicle": "bus"}': 'vehicle is "bus"',
      '{"span": 8, "anchors": [[0, -2], [1]]}': 'anchors[1] is [1]',
      '{"span": 8, "anchors": [[-2, -2]]}': 'anchors[0] is inside rock',
      '{"span": 8, "zones": [[4, -3, 2, 0]]}': 'zones[0] right',
      '{"span": 8, "solution": [{"add": "road", "from": [0, 0], "to": [8, 0]}]}':
        'solution[0] cannot be built',
      '{"span": 8, "solution": []}': 'solution does not win',
    };
    for (const [puzzle, words] of Object.entries(mistakes)) expect(() => start({ puzzle })).to.throw(words);
  });
});
