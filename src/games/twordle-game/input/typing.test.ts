import { expect } from '@open-wc/testing';
import { BACKSPACE, ENTER, keyName, Typing } from './typing.js';

/** A typist whose word list comes, or fails, when the test says. */
function typist() {
  const log = [];
  let loaded = false;
  let fetching;
  const typing = new Typing({
    canJudge: () => loaded,
    loadWords: () => new Promise((resolve, reject) => (fetching = { resolve, reject })),
    submit: (word) => {
      log.push(word);
      typing.clear();
    },
    edited() {},
    waiting() {},
    tooShort: () => log.push('short'),
    failed: () => log.push('failed'),
  });
  const type = (text) =>
    [...text].forEach((key) => typing.press({ '\n': ENTER, '<': BACKSPACE }[key] ?? key));
  const settle = (arrives) => {
    loaded = arrives;
    fetching[arrives ? 'resolve' : 'reject']();
    return Promise.resolve();
  };
  return { typing, log, type, settle };
}

describe('typing', () => {
  it('reads letters by their meaning, and by their place on a layout without Latin ones', () => {
    const keys = [
      ['a', 'KeyQ'],
      ['é', 'Digit2'],
      ['ф', 'KeyA'],
      [',', 'KeyM'],
      ['ArrowUp', 'ArrowUp'],
    ];
    expect(keys.map(([key, code]) => keyName({ key, code }))).to.eql(['a', 'e', 'a', undefined, undefined]);
  });

  it('stops at five letters, deletes, and refuses a short word', () => {
    const { typing, log, type } = typist();
    type('<cranes<<\n');
    expect([typing.draft, log]).to.eql(['cra', ['short']]);
  });

  it('holds an early Enter and all that follows until the list is here', async () => {
    const { typing, log, type, settle } = typist();
    type('crane\nmoiz<st\nplu');
    expect([typing.draft, log]).to.eql(['crane', []]);
    await settle(true);
    expect([typing.draft, log]).to.eql(['plu', ['crane', 'moist']]);
  });

  it('keeps everything through a failure, and tries again on Enter', async () => {
    const { typing, log, type, settle } = typist();
    type('crane\nmo');
    await settle(false);
    type('\n');
    await settle(true);
    expect([typing.draft, log]).to.eql(['mo', ['failed', 'crane']]);
  });

  it('calls off a held Enter with Backspace', async () => {
    const { typing, log, type, settle } = typist();
    type('crane\n<k');
    await settle(true);
    expect([typing.draft, log]).to.eql(['crank', []]);
  });
});
