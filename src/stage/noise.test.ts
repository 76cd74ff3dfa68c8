import { expect } from '@open-wc/testing';
import { noise } from './noise.js';
import { times } from './times.js';

describe('noise', () => {
  it('spreads evenly from 0 to 1, on both sides of the origin', () => {
    const values = times(2000, (index) => noise((index % 50) - 25, Math.floor(index / 50) - 20));
    for (let tenth = 0; tenth < 10; tenth++)
      expect(values.filter((value) => Math.floor(value * 10) === tenth).length).to.be.within(150, 250);
  });

  it('keeps the values that the scenery was composed with', () => {
    expect(noise(1)).to.be.closeTo(0.325611, 1e-6);
    expect(noise(-3.5, 2)).to.be.closeTo(0.413139, 1e-6);
  });
});
