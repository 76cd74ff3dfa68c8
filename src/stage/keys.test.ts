import { expect } from '@open-wc/testing';
import { arrowOf, digitOf } from './keys.js';

describe('keys', () => {
  it('give an arrow’s direction on the screen', () => {
    const directions = ['ArrowLeft', 'ArrowDown', 'a'].map((key) => arrowOf({ key }));
    expect(directions).to.deep.equal([[-1, 0], [0, 1], undefined]);
  });

  it('give a digit by its place, on the top row or the number pad', () => {
    const digits = ['Digit0', 'Numpad7', 'F1', 'NumpadAdd'].map((code) => digitOf({ code }));
    expect(digits).to.deep.equal([0, 7, undefined, undefined]);
  });
});
