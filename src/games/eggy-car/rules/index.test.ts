import { expect } from '@open-wc/testing';
import { readOptions } from '../../../core/read-options.js';
import { begin, replay } from '../../../core/replay.js';
import { runToEnd } from '../../../core/search.js';
import { advise, pedalFor } from './advice.js';
import { AIR_COIN_VALUE } from './coins.js';
import { rules } from './index.js';
import { MAX_TICKS } from './run.js';
import { VEHICLE_NAMES } from './vehicles.js';

const start = (options = {}) => runToEnd(begin(rules, readOptions(rules, options)));
const lookAhead = ({ rig, terrain }) => advise(rig, terrain);
const steady = (speed) => (run) => pedalFor(run.rig.speed, speed);

/** Decides ten times a second. Gives the cues. */
function drive(game, driver, metres, ticks = 30_000) {
  const cues = [];
  while (game.ticking && game.run.score < metres && game.ticks < ticks) {
    const pedal = game.ticks % 6 === 0 ? driver(game.run) : game.run.log.pedal;
    if (pedal !== game.run.log.pedal) game.move(pedal);
    cues.push(...game.tick());
  }
  return cues;
}

function carry({ rig }, x, y) {
  for (const body of [rig.chassis, rig.egg, ...rig.wheels]) {
    body.position.x += x;
    body.position.y += y;
  }
}

describe('Eggy Car: options and moves', () => {
  it('keeps only what differs from the stock car, and nothing for a daily run', () => {
    expect(readOptions(rules, { setup: { vehicle: 'pickup', grip: 0 } })).to.deep.equal({ level: 1 });
    expect(readOptions(rules, { setup: { grip: '2', vehicle: ' Van ' } }).setup).to.deep.equal({
      vehicle: 'van',
      grip: 2,
    });
    expect(readOptions(rules, { daily: '2026-03-01', setup: { vehicle: 'van' } })).to.deep.equal({
      level: 1,
      daily: '2026-03-01',
    });
  });

  it('names what is wrong', () => {
    expect(() => start({ setup: { vehicle: 'tank' } })).to.throw(/setup.vehicle is "tank".*pickup/);
    expect(() => start({ setup: { engine: 5 } })).to.throw(/setup.engine is 5.*0 to 4/);
    expect(() => start({ setup: { turbo: 1 } })).to.throw(/"turbo"/);
    expect(() => start({ puzzle: 'hills' })).to.throw(/takes no puzzle/);
  });

  it('wraps the landscapes, and records the vehicle', () => {
    expect([1, 2, 3, 4, 5].map((level) => start({ level }).state.landscape)).to.deep.equal([
      'meadow',
      'canyon',
      'glacier',
      'moon',
      'meadow',
    ]);
    expect(start({ setup: { vehicle: 'buggy', holder: 3 } }).save().puzzle).to.include({
      vehicle: 'buggy',
      holder: 3,
      grip: 0,
    });
  });

  it('reads pedals as people type them', () => {
    expect([' GAS ', 'Brake', 'coast', 'jump', 1, null, ['gas']].map(rules.readMove)).to.deep.equal([
      'gas',
      'brake',
      'coast',
      null,
      null,
      null,
      null,
    ]);
  });
});

describe('Eggy Car: a run', () => {
  it('leaves the egg where it is for a minute without input, in every vehicle and landscape', () => {
    VEHICLE_NAMES.forEach((vehicle, index) => {
      const game = start({ level: index + 1, setup: { vehicle } });
      const { egg } = game.state;
      expect(drive(game, () => 'coast', Infinity, 3600)).to.deep.equal([]);
      expect(game.ticks).to.equal(3600);
      expect(Math.hypot(game.state.egg.x - egg.x, game.state.egg.y - egg.y)).to.be.below(0.03);
    });
  });

  it('rewards reading the road', () => {
    const reach = (driver) => {
      const game = start({ seed: 'quick' });
      drive(game, driver, 1200);
      return game.run.score;
    };
    expect(reach(lookAhead)).to.equal(1200);
    expect(reach(() => 'gas')).to.be.below(400);
    expect(reach(steady(5))).to.be.within(100, 400);
  });

  it('gives the coins over a ramp only to a jump', () => {
    const airCoins = (driver) =>
      drive(start(), driver, 235).filter(({ value }) => value === AIR_COIN_VALUE).length;
    expect(airCoins(lookAhead)).to.be.at.least(4);
    expect(airCoins(steady(4))).to.equal(0);
  });

  it('ends the moment that the egg touches the ground, and then refuses moves', () => {
    const game = start();
    game.run.rig.egg.position.set(-5, 1, 0);
    expect(drive(game, () => 'coast', Infinity)).to.deep.equal([{ type: 'ended', ending: 'egg' }]);
    expect(game.state.egg.y).to.be.closeTo(0.38, 0.03);
    expect([game.run.status, game.ticking, game.move('gas').legal]).to.deep.equal(['lost', false, false]);
  });

  it('ends in a pit', () => {
    const game = start({ level: 2 });
    carry(game.run, 151.5, 1);
    drive(game, () => 'coast', Infinity, 300);
    expect(game.state.ending).to.equal('pit');
  });

  it('ends when the car lies on its back', () => {
    const game = start();
    const { chassis, wheels, egg } = game.run.rig;
    chassis.quaternion.set(0, 0, 1, 0);
    chassis.position.y = 1.7;
    for (const { position } of wheels) position.set(-position.x, 2.18, 0);
    egg.position.y = 500;
    drive(game, () => 'coast', Infinity, 300);
    expect(game.state.ending).to.equal('overturned');
  });

  it('ends after five seconds of gas for under a metre, but not while the car waits', () => {
    const game = start();
    game.run.rig.vehicle.tyreFriction = 0;
    drive(game, () => 'coast', Infinity, 600);
    drive(game, () => 'gas', Infinity);
    expect([game.state.ending, game.ticks]).to.deep.equal(['stuck', 900]);
  });

  it('ends with a score when the hour is up', () => {
    const { run } = start();
    run.log.ticks = MAX_TICKS - 1;
    expect(run.tick()).to.deep.equal([{ type: 'ended', ending: 'time' }]);
  });

  it('cracks the egg on a hard knock only', () => {
    const dropped = (heightM) => {
      const game = start();
      drive(game, () => 'coast', Infinity, 30);
      game.run.rig.egg.position.y += heightM;
      return drive(game, () => 'coast', Infinity, 120).map(({ type, cracked }) => [type, cracked]);
    };
    expect(dropped(0.1)).to.deep.equal([['knock', false]]);
    expect(dropped(1)).to.deep.equal([['knock', true]]);
  });

  it('replays and copies to the bit', () => {
    const game = start({ level: 4, seed: 'twice', setup: { vehicle: 'monster', engine: 2 } });
    drive(game, lookAhead, 220);
    expect(runToEnd(replay(rules, game.save())).state).to.deep.equal(game.state);
    const twin = game.run.copy();
    for (let tick = 0; tick < 200; tick++) expect(twin.tick()).to.deep.equal(game.tick());
    expect(twin.state).to.deep.equal(game.run.state);
  });
});
