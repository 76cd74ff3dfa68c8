import { expect } from '@open-wc/testing';
import { JsonStore } from './json-store.js';

const KEY = 'arcade-elements:count';
const COUNT = {
  name: 'count',
  read(stored = 0) {
    if (typeof stored !== 'number') throw new TypeError('no count');
    return stored;
  },
};

/** One tab's way to some entries. Set `fails` to the methods that throw. */
function storeOver(entries, { slow = false, fails = [] } = {}) {
  const store = { fails };
  const methods = {
    getItem: (key) => entries[key] ?? null,
    setItem: (key, text) => void (entries[key] = text),
    removeItem: (key) => void delete entries[key],
  };
  for (const [name, method] of Object.entries(methods)) {
    const call = (...values) => {
      if (store.fails.includes(name)) throw new Error('refused');
      return method(...values);
    };
    store[name] = slow ? (...values) => new Promise(setTimeout).then(() => call(...values)) : call;
  }
  return store;
}

const over = (store, listener) => new JsonStore(() => store, listener);
const stored = (count) => `{"format":1,"data":${count}}`;

async function addOne(json) {
  json.update(COUNT, (count) => count + 1);
  await json.refresh(COUNT);
  return json.read(COUNT);
}

for (const slow of [false, true]) {
  describe(`JsonStore, over a store that answers ${slow ? 'later' : 'at once'}`, () => {
    it('adds to what another tab stored', async () => {
      const entries = { [KEY]: stored(9) };
      const tabs = [0, 1].map(() => over(storeOver(entries, { slow })));
      const counts = [];
      for (const tab of [0, 1, 0, 1]) counts.push(await addOne(tabs[tab]));
      expect(counts).to.deep.equal([10, 11, 12, 13]);
    });

    it('loses none of the changes that two games on a page make together', async () => {
      const entries = {};
      const store = storeOver(entries, { slow });
      await Promise.all([0, 1, 2, 3, 4].map(() => addOne(over(store))));
      expect(entries).to.deep.equal({ [KEY]: stored(5) });
    });

    for (const damaged of ['{"format":1,"da', '{"format":1,"data":"seven"}', '7', '']) {
      it(`sets ${damaged || 'an empty entry'} aside before writing`, async () => {
        const entries = { [KEY]: damaged };
        expect(await addOne(over(storeOver(entries, { slow })))).to.equal(1);
        expect(Object.values(entries)).to.have.members([damaged, stored(1)]);
      });
    }

    it('leaves newer data where it is, and plays on from memory', async () => {
      const entries = { [KEY]: '{"format":2,"data":9}' };
      const json = over(storeOver(entries, { slow }));
      expect([await addOne(json), await addOne(json)]).to.deep.equal([1, 2]);
      json.update(COUNT, () => undefined);
      await json.refresh(COUNT);
      expect(entries).to.deep.equal({ [KEY]: '{"format":2,"data":9}' });
    });

    it('keeps the fields around the data that it does not know', async () => {
      const entries = { [KEY]: '{"format":1,"data":1,"device":"a"}' };
      await addOne(over(storeOver(entries, { slow })));
      expect(JSON.parse(entries[KEY])).to.deep.equal({ format: 1, data: 2, device: 'a' });
    });

    it('leaves damaged data in place when there is no room to set it aside', async () => {
      const entries = { [KEY]: 'oops' };
      expect(await addOne(over(storeOver(entries, { slow, fails: ['setItem'] })))).to.equal(1);
      expect(entries).to.deep.equal({ [KEY]: 'oops' });
    });

    for (const method of ['getItem', 'setItem']) {
      it(`says so while ${method} fails, and stores every change once it works`, async () => {
        const entries = { [KEY]: stored(9) };
        const store = storeOver(entries, { slow, fails: [method] });
        let told = false;
        const json = over(store, { failed: () => (told = true) });
        await addOne(json);
        await addOne(json);
        expect([entries[KEY], told, json.isFailing]).to.deep.equal([stored(9), true, true]);
        store.fails = [];
        expect([await addOne(json), entries[KEY], json.isFailing]).to.deep.equal([12, stored(12), false]);
      });
    }
  });
}

describe('JsonStore, over a store that loses its answers', () => {
  it('does not make a change again that had landed', async () => {
    const entries = { [KEY]: stored(9) };
    const store = storeOver(entries, { slow: true });
    const { setItem } = store;
    store.setItem = (...values) => setItem(...values).then(() => Promise.reject(new Error('No answer.')));
    const json = over(store);
    await addOne(json);
    expect([entries[KEY], json.isFailing]).to.deep.equal([stored(10), false]);
  });

  it('says so when it cannot tell what is stored', async () => {
    const json = over(storeOver({}, { slow: true, fails: ['getItem'] }));
    await json.refresh(COUNT);
    expect(json.isFailing).to.equal(true);
  });
});

describe('JsonStore, as its page is left', () => {
  it('writes without waiting for a slow store to be read', async () => {
    const written = [];
    const store = { getItem: async () => stored(9), setItem: async (key, text) => written.push(text) };
    const json = over(store);
    await json.refresh(COUNT);
    json.update(COUNT, (count) => count + 1);
    json.leave();
    expect(written).to.deep.equal([stored(10)]);
  });
});
