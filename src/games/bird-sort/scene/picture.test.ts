import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { afterMove, isGathered, legalMoves } from '../rules/board.js';
import { Picture } from './picture.js';

function open(text, motion = true) {
  const sounds = [];
  const picture = new Picture({ settings: { motion }, sound: (name) => sounds.push(name), vibrate() {} });
  picture.fit({ width: 390, height: 844, pixelRatio: 1 }, text.split('/'), 0);
  picture.open();
  const watch = (seconds) => Array.from({ length: seconds * 20 }, () => picture.animate(0.05)).at(-1);
  return { picture, sounds, watch };
}

describe('the Bird Sort picture', () => {
  it('catches up with any moves, undos and restarts, however fast they come', () => {
    const start = 'aaab/bbca/cccb//';
    const { picture, watch } = open(start, false);
    const steps = fc.array(fc.tuple(fc.nat(11), fc.nat(), fc.constantFrom(0, 0.1, 0.6, 1.6)), {
      minLength: 8,
      maxLength: 25,
    });
    const history = [start.split('/')];
    fc.assert(
      fc.property(steps, (actions) => {
        for (const [kind, choice, waitS] of actions) {
          const moves = legalMoves(history.at(-1));
          if (kind === 0) history.push(history[0]);
          else if (kind > 3 && moves.length > 0)
            history.push(afterMove(history.at(-1), moves[choice % moves.length]));
          else if (history.length > 1) history.pop();
          picture.show(history.at(-1));
          watch(waitS);
        }
        expect(watch(5), 'wants more frames').to.equal(false);
        history.at(-1).forEach((letters, branch) => {
          const birds = picture.flock.on(branch);
          expect(birds.map((bird) => bird.letter).join('')).to.equal(letters);
          birds.forEach((bird, slot) => {
            expect(bird.stance).to.equal(isGathered(letters) ? 'away' : 'perched');
            if (!isGathered(letters))
              expect(bird.position.distanceTo(picture.seat(branch, slot))).to.be.below(0.01);
          });
        });
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('ends with a landing, a chime and a chorus of every species', () => {
    const { picture, sounds, watch } = open('aaaa/bbb/b');
    picture.show(['aaaa', 'bbbb', '']);
    watch(3);
    expect(sounds).to.deep.equal(['land', 'gather', 'macaw', 'win', 'parrot', 'macaw', 'depart']);
  });

  it('picks a hovering bird in front of the branch above it', () => {
    const { picture, watch } = open('abab/baba/////');
    const { unitPx, height, perches } = picture.layout;
    const { x, y } = picture.seat(1, 3);
    const head = { x: x * unitPx, y: (height - y - 1.8) * unitPx };
    expect(y + 1.8).to.be.above(perches[1].area.top);
    expect(picture.pick(head).branch).to.not.equal(1);
    picture.flock.lifted = 1;
    watch(1);
    expect(picture.pick(head).branch).to.equal(1);
  });

  it('picks the branch behind a lifted bird that is still on its way', () => {
    const { picture } = open('aaab/bbba/');
    const { unitPx, height, perches } = picture.layout;
    const centres = perches.map(({ area }) => ({
      x: ((area.left + area.right) / 2) * unitPx,
      y: (height - (area.top + area.bottom) / 2) * unitPx,
    }));
    picture.show(['aaa', 'bbba', 'b']);
    picture.flock.lifted = 2;
    for (let frame = 0; frame < 60; frame++) {
      expect(centres.map((centre) => picture.pick(centre).branch)).to.deep.equal([0, 1, 2]);
      picture.animate(1 / 60);
    }
  });
});
