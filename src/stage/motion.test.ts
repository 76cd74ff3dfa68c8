import { expect } from '@open-wc/testing';
import { approach, arch, overshoot, progress, shortestTurn, smooth, Spring, TURN } from './motion.js';
import { times } from './times.js';

describe('motion', () => {
  it('counts progress from 0 before a movement to 1 after it, even one that never began', () => {
    expect([1, 2, 3, 9].map((nowS) => progress(nowS, 2, 4))).to.deep.equal([0, 0, 0.25, 1]);
    expect([-Infinity, Infinity].map((startS) => progress(0, startS, 1))).to.deep.equal([1, 0]);
  });

  it('approaches a goal alike at any frame rate, and jumps there given endless time', () => {
    let value = 10;
    for (let frame = 0; frame < 60; frame++) value = approach(value, 2, 3, 1 / 60);
    expect(value).to.be.closeTo(approach(10, 2, 3, 1), 1e-9);
    expect(value).to.be.closeTo(2.398, 0.001);
    expect([0, Infinity].map((deltaS) => approach(10, 2, 3, deltaS))).to.deep.equal([10, 2]);
  });

  it('eases from rest to rest', () => {
    expect([0, 0.25, 1].map(smooth)).to.deep.equal([0, 0.15625, 1]);
    expect([0, 0.5, 1].map((share) => Math.round(arch(share) * 1e9) / 1e9)).to.deep.equal([0, 1, 0]);
    expect([-1, 0, 1, 2].map((share) => overshoot(share))).to.deep.equal([0, 0, 1, 1]);
    expect(overshoot(0.6)).to.be.above(overshoot(0.6, 1)).and.above(1.1);
  });

  it('turns the shorter way round', () => {
    expect(shortestTurn(TURN - 0.5)).to.be.closeTo(-0.5, 1e-9);
    expect(shortestTurn(0.5 - TURN * 3)).to.be.closeTo(0.5, 1e-9);
  });

  it('swings a stiff spring past its goal and to rest, even in the slowest frames', () => {
    const spring = new Spring(380, 17);
    const values = times(20, () => spring.pull(1, 0.1));
    expect(Math.max(...values)).to.be.within(1.05, 1.4);
    expect(values.at(-1)).to.be.closeTo(1, 1e-4);
  });
});
