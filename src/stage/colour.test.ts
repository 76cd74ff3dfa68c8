import { expect } from '@open-wc/testing';
import { colourOf, mix } from './colour.js';

describe('colours', () => {
  it('are converted once, and mixing leaves them as they were', () => {
    const red = colourOf('#ff0000');
    expect(mix('#ff0000', 0x0000ff, 0.25).toArray()).to.deep.equal([0.75, 0, 0.25]);
    expect(mix(red, 0x0000ff, 7).toArray()).to.deep.equal([0, 0, 1]);
    expect(colourOf('#ff0000')).to.equal(red);
    expect(red.toArray()).to.deep.equal([1, 0, 0]);
  });
});
