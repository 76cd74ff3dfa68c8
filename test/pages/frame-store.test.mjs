// The store that a frame gives its game, called directly. frame-saves.test.mjs plays on top of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { embedUrl, framedPlayer, iframeHtml, usePlainHost } from '../support/frames.mjs';
import { storeMaker } from '../support/parent-store.mjs';
import { useSite } from '../support/site.mjs';

const site = useSite();
const host = usePlainHost();
const TAG = 'bird-sort';
const KEY = 'arcade-elements:note';

/** Connects an unloaded game to the store that `make` gives. `call` uses that store from inside the frame. */
async function connect(make, { sandbox = 'sandbox="allow-scripts"' } = {}) {
  const body = iframeHtml(embedUrl(host.url, { game: TAG }), sandbox);
  const page = await site.open(body, { head: '', init: storeMaker });
  await page.evaluate(`void (window.storage = (${make})())`);
  await page.evaluate(async (base) => {
    const { connectFrame } = await import(`${base}/frame-client.js`);
    window.game = connectFrame(document.querySelector('iframe'), { storage: window.storage });
    await window.game.save();
  }, site.cdnUrl);
  const { element } = await framedPlayer(page, TAG);
  const call = (method, ...args) =>
    element.evaluate(
      ({ host }, [name, values]) => host.storage[name](...values).catch((error) => `${error}`),
      [method, args],
    );
  return { page, element, call, kept: () => page.evaluate(() => Object.fromEntries(window.kept)) };
}

test('a frame reads what a three-method store already holds, and adds no list of keys', async () => {
  const { call, kept } = await connect(() => window.makeStore({ 'arcade-elements:note': 'old' }));
  assert.deepEqual([await call('getItem', KEY), await call('getItem', `${KEY}2`)], ['old', null]);
  await call('setItem', `${KEY}2`, 'new');
  await call('removeItem', KEY);
  assert.deepEqual(await kept(), { [`${KEY}2`]: 'new' });
});

test('calls keep their order though the store answers later ones sooner', async () => {
  const { element, kept } = await connect(() => {
    let delayMs = 200;
    return window.makeStore({}, () => (delayMs /= 3));
  });
  const read = await element.evaluate(({ host: { storage } }, key) => {
    for (const value of ['1', '2', '3']) storage.setItem(key, value);
    return storage.getItem(key);
  }, KEY);
  assert.deepEqual([read, await kept()], ['3', { [KEY]: '3' }]);
});

for (const [kind, make] of [
  ['throws', () => window.makeStore()],
  ['rejects', () => window.makeStore({}, () => 1)],
]) {
  test(`a store that ${kind} makes the frame's call reject, until it recovers`, async () => {
    const { page, call } = await connect(make);
    await page.evaluate(() => (window.failing = true));
    assert.match(await call('getItem', KEY), /The server is down/);
    assert.match(await call('setItem', KEY, 'lost'), /The server is down/);
    await page.evaluate(() => (window.failing = false));
    await call('setItem', KEY, 'kept');
    assert.equal(await call('getItem', KEY), 'kept');
  });
}

test('a frame can neither read nor write the page’s own keys', async () => {
  const { call, kept } = await connect(() => window.makeStore({ token: 'secret' }));
  assert.match(await call('getItem', 'token'), /not a game's key/);
  assert.match(await call('setItem', 'token', ''), /not a game's key/);
  assert.deepEqual(await kept(), { token: 'secret' });
});

test('a frame reads what another tab has stored since', async () => {
  const { page, call } = await connect(() => localStorage);
  await call('setItem', KEY, 'mine');
  const tab = await site.open('', { head: '', context: page.context() });
  await tab.evaluate((key) => localStorage.setItem(key, 'theirs'), KEY);
  await page.waitForFunction((key) => localStorage[key] === 'theirs', KEY);
  assert.equal(await call('getItem', KEY), 'theirs');
});

test('after disconnect(), no call is left waiting', async () => {
  const { page, call } = await connect(() => ({ getItem: () => new Promise(() => (window.asked = true)) }));
  const waiting = call('getItem', KEY);
  await page.waitForFunction(() => window.asked);
  await page.evaluate(() => window.game.disconnect());
  for (const answer of [await waiting, await call('getItem', KEY)]) assert.match(answer, /no longer keeps/);
});

for (const [kind, sandbox] of [
  ['sandboxed', 'sandbox="allow-scripts"'],
  ['plain', ''],
]) {
  for (const [fate, end] of [
    ['is removed', (iframe) => iframe.remove()],
    ['is disconnected and removed', (iframe) => (window.game.disconnect(), iframe.remove())],
    ['is moved', (iframe) => document.body.prepend(iframe)],
    ['goes to another address', (iframe) => (iframe.src = 'about:blank')],
  ]) {
    test(`what a ${kind} frame saves as it ${fate} arrives`, async () => {
      const { page, element, kept } = await connect(() => window.makeStore(), { sandbox });
      await element.evaluate(({ host }, key) => {
        addEventListener('pagehide', () => host.storage.setItem(key, 'last'));
      }, KEY);
      await page.locator('iframe').evaluate(end);
      await page.waitForFunction(() => window.kept.size > 0);
      assert.deepEqual(await kept(), { [KEY]: 'last' });
    });
  }
}

test('what a frame saves as the page around it is left arrives', async () => {
  const { page, element } = await connect(() => localStorage);
  await element.evaluate(({ host }, key) => {
    addEventListener('pagehide', () => host.storage.setItem(key, 'last'));
  }, KEY);
  // The next page takes a moment to come, as it does over a network.
  await page.route(page.url(), (route) => setTimeout(() => route.continue(), 300));
  await page.reload();
  assert.equal(await page.evaluate((key) => localStorage[key], KEY), 'last');
});
