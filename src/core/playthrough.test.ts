import { expect } from '@open-wc/testing';
import { Playthrough } from './playthrough.js';
import { replay, ReplayCursor } from './replay.js';
import { found, runInSlices, runToEnd } from './search.js';

/** Add up to exactly ten. `go` starts a clock, and `stop` takes that back. */
class Counting {
  total = 0;
  clock = null;
  get state() {
    return { total: this.total, clock: this.clock };
  }
  get status() {
    return this.total === 10 ? 'won' : 'playing';
  }
  get score() {
    return this.total;
  }
  get ticking() {
    return this.clock !== null;
  }
  move(move) {
    if (this.ticking !== (move === 'stop')) return { legal: false, cues: [] };
    if (typeof move === 'number') this.total += move;
    else this.clock = move === 'go' ? 0 : null;
    return { legal: true, cues: [], rewinds: move === 'stop' };
  }
  tick() {
    this.clock++;
    return [];
  }
  copy() {
    return Object.assign(new Counting(), this);
  }
  solve() {
    return found(this.total <= 10 ? [10 - this.total] : null);
  }
}

const rules = {
  game: 'counting',
  version: 1,
  undoable: true,
  limits: { moves: 6, ticks: 50 },
  createPuzzle: () => found(null),
  writePuzzle: () => null,
  readMove: (value) => value,
  start: () => new Counting(),
};

function played(...moves) {
  const game = new Playthrough(rules, { level: 1 }, null);
  for (const move of moves) game.move(move);
  return game;
}

describe('Playthrough', () => {
  it('undoes and redoes joined moves together, also after a replay', () => {
    const game = played(1, 2);
    game.move(3, true);
    for (const each of [runToEnd(replay(rules, game.save())), game]) {
      each.undo();
      expect(each.run.total).to.equal(1);
      each.redo();
      expect(each.run.total).to.equal(6);
      expect(each.redo()).to.equal(false);
    }
  });

  it('undoes a restart, and ignores a second one', () => {
    const game = played(1, 2);
    expect([game.restart(), game.restart(), game.run.total]).to.deep.equal([true, false, 0]);
    game.undo();
    expect(game.run.total).to.equal(3);
  });

  it('never joins a move to a restart', () => {
    const game = played(1);
    game.restart();
    game.move(4, true);
    game.undo();
    expect(game.run.total).to.equal(0);
  });

  it('forgets a trial that was stopped, and keeps what could be redone', () => {
    const game = played(1, 2);
    game.undo();
    const before = game.save();
    game.move('go');
    game.tick();
    game.move('stop');
    expect(game.save()).to.deep.equal(before);
    expect(game.redo()).to.equal(true);
  });

  it('stops at its limits, so that whatever it saves verifies', () => {
    const game = played(1, 1, 1, 1, 1, 'go');
    for (let tick = 0; tick < 99; tick++) game.tick();
    expect(runToEnd(replay(rules, game.save())).run.clock).to.equal(50);
    expect(played(1, 1, 1, 1, 1, 1).move(1).legal).to.equal(false);
  });

  it('restarts when it is full, and goes on by forgetting the attempts before', () => {
    const game = played(1, 1, 1, 1, 1, 1);
    expect([game.isFull, game.restart(), game.run.total, game.isFull]).to.deep.equal([true, true, 0, false]);
    for (const move of [1, 1, 1, 1]) game.move(move);
    game.restart();
    expect([2, 3, 4].map((move) => game.move(move).legal)).to.deep.equal([true, true, true]);
    expect(runToEnd(replay(rules, game.save())).steps.map(({ move }) => move)).to.deep.equal([2, 3, 4]);
  });

  it('stops a trial that took its last step', () => {
    expect(played(1, 1, 1, 1, 1, 'go').move('stop').legal).to.equal(true);
  });

  it('gives a trial its time, however many were restarted before it', () => {
    const game = new Playthrough({ ...rules, limits: { moves: 99, ticks: 50 } }, { level: 1 }, null);
    for (let trial = 0; trial < 9; trial++) {
      game.restart();
      game.move('go');
      for (let tick = 0; tick < 20; tick++) game.tick();
      expect(runToEnd(replay(game.rules, game.save())).run.clock).to.equal(20);
    }
  });

  it('counts the undos back to a position that can be won', () => {
    expect(runToEnd(played(4, 5, 3, 1).undosToWinnable())).to.equal(2);
  });

  it('refuses a recording whose clock runs when no time can pass', () => {
    expect(() => runToEnd(replay(rules, { ...played(1).save(), tick: 5 }))).to.throw('time stops at tick 0');
  });
});

describe('ReplayCursor', () => {
  it('seeks to any move or tick, forwards and back', () => {
    const game = played(1, 2, 'go');
    for (let tick = 0; tick < 4; tick++) game.tick();
    const cursor = runToEnd(ReplayCursor.open(rules, game.save()));
    const at = (position) => {
      runToEnd(cursor.seek(position));
      return Object.values(cursor.playthrough.run.state);
    };
    expect([5, 1, cursor.length, 0].map(at)).to.deep.equal([
      [3, 2],
      [1, null],
      [3, 4],
      [0, null],
    ]);
  });
});

describe('runInSlices', () => {
  it('lets other tasks run, and stops when aborted', async () => {
    const abort = new AbortController();
    setTimeout(() => abort.abort('enough'));
    const endless = (function* () {
      for (;;) yield;
    })();
    expect(await runInSlices(endless, abort.signal).catch((reason) => reason)).to.equal('enough');
  });
});
