import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame } from '../../dist/rules.js';
import { tapMoves } from '../scenes/bird-sort.mjs';
import { embedUrl, framedPlayer, iframeHtml, usePlainHost } from '../support/frames.mjs';
import { storeMaker } from '../support/parent-store.mjs';
import { useSite } from '../support/site.mjs';

const site = useSite();
const host = usePlainHost();
const TAG = 'bird-sort';
const PROGRESS = `arcade-elements:${TAG}::progress`;
const AT_LEVEL_9 = { [PROGRESS]: JSON.stringify({ format: 1, data: { level: 9, bests: {}, inHand: [] } }) };
const MOVES = (await startGame(TAG, { level: 9 })).solution();

/** A page with `connect(storage)` as a global. `released` names a file that is served as release 0.1 built it. */
async function openParent(released) {
  const context = await site.browser.newContext();
  if (released) {
    const file = {
      path: `test/compatibility/0.1.0/frame/${released}`,
      headers: { 'Access-Control-Allow-Origin': '*' },
    };
    await context.route(`**/${released}`, (route) => route.fulfill(file));
  }
  const head = `<script type="module">
    import { connectFrame } from '${site.cdnUrl}/frame-client.js';
    window.connect = (storage) => (window.game = connectFrame(document.querySelector('iframe'), { storage }));
  </script>`;
  const body = iframeHtml(embedUrl(host.url, { game: TAG, muted: '' }), 'sandbox="allow-scripts"');
  return site.open(body, { head, context, init: storeMaker, rasterise: false });
}

const start = (page) =>
  page.evaluate(() => window.game.start().then(() => [window.game.state.level, window.game.score]));
const play = (page, moves) =>
  page.evaluate((all) => Promise.all(all.map((move) => window.game.move(move))), moves);
const errors = (page) => page.evaluate(() => window.gameEvents.flatMap(({ code }) => code ?? []));
const untilWon = (page) =>
  page.waitForFunction((key) => (window.kept?.get(key) ?? localStorage[key]).includes(':level:9'), PROGRESS);

for (const [frame, released] of [
  ['a frame', undefined],
  ['a frame of release 0.1', 'embed.js'],
]) {
  for (const [kind, delayMs] of [
    ['three-method', 0],
    ['slow', 30],
  ]) {
    test(`${frame} opens level 9 from a ${kind} store that holds it, and adds its win`, async () => {
      const page = await openParent(released);
      await page.evaluate(
        ([saves, ms]) => void window.connect(window.makeStore(saves, ms ? () => ms : undefined)),
        [AT_LEVEL_9, delayMs],
      );
      assert.deepEqual(await start(page), [9, 0]);
      await play(page, MOVES);
      await untilWon(page);
      const stored = await page.evaluate((key) => JSON.parse(window.kept.get(key)).data.level, PROGRESS);
      assert.deepEqual([stored, await errors(page)], [10, []]);
      const packs = await page.evaluate(() => [...new Set(window.gameEvents.map(({ pack }) => pack))]);
      assert.deepEqual(packs, ['classic']);
    });
  }
}

test('a frame of release 0.1 does not overwrite a save that it was not given', async () => {
  const page = await openParent('embed.js');
  const key = 'arcade-elements:unlisted';
  await page.evaluate((saves) => window.connect(window.makeStore(saves)).save(), { [key]: 'old' });
  const { element } = await framedPlayer(page, TAG);
  await element.evaluate(
    ({ host }, name) => ['one', 'two'].map((text) => host.storage.setItem(name, text)),
    key,
  );
  await page.waitForFunction(() => window.gameEvents.length > 0);
  const kept = await page.evaluate(() => window.game.save().then(() => Object.fromEntries(window.kept)));
  assert.deepEqual(kept, { [key]: 'old', 'arcade-elements:frame-keys': JSON.stringify([key]) });
  assert.deepEqual(await errors(page), ['storage-failed']);
});

test('the client of release 0.1 keeps a frame’s saves', async () => {
  const page = await openParent('frame-client.js');
  await page.evaluate((saves) => void window.connect(Object.assign(localStorage, saves)), AT_LEVEL_9);
  assert.deepEqual(await start(page), [9, 0]);
  await play(page, MOVES);
  await untilWon(page);
  assert.deepEqual(await errors(page), []);
});

test('a store that cannot be read is not written over, and the page is told once', async () => {
  const page = await openParent();
  await page.evaluate((saves) => {
    const store = window.makeStore(saves, () => 1);
    window.connect({ ...store, getItem: () => Promise.reject(new Error('The server is down.')) });
  }, AT_LEVEL_9);
  assert.deepEqual(await start(page), [1, 0]);
  await play(page, (await startGame(TAG, { level: 1 })).solution());
  await page.waitForFunction(() => window.gameEvents.some(({ code }) => code));
  const kept = await page.evaluate(() => window.game.save().then(() => Object.fromEntries(window.kept)));
  assert.deepEqual([kept, await errors(page)], [AT_LEVEL_9, ['storage-failed']]);
});

test('the moves made just before a frame is removed are there when it comes back', async () => {
  const page = await openParent();
  await page.evaluate((saves) => void window.connect(window.makeStore(saves)), AT_LEVEL_9);
  await start(page);
  await page.evaluate(
    async (moves) => {
      const iframe = document.querySelector('iframe');
      for (const move of moves) await window.game.move(move);
      iframe.remove();
      document.body.append(iframe);
      await new Promise((resolve) => (iframe.onload = resolve));
    },
    MOVES.slice(0, 3),
  );
  assert.deepEqual(await start(page), [9, 3]);
});

test('the moves made just before the page around a frame is reloaded are there afterwards', async () => {
  const page = await openParent();
  await page.evaluate((saves) => void window.connect(Object.assign(localStorage, saves)), AT_LEVEL_9);
  await start(page);
  // The next page takes a moment to come, as it does over a network.
  await page.route(page.url(), (route) => setTimeout(() => route.continue(), 300));
  const reloaded = page.waitForEvent('load');
  await page.evaluate(
    async (moves) => {
      for (const move of moves) await window.game.move(move);
      location.reload();
    },
    MOVES.slice(0, 3),
  );
  await reloaded;
  await page.evaluate(() => void window.connect(localStorage));
  assert.deepEqual(await start(page), [9, 3]);
});

test('two frames of one puzzle share one game, whichever the reader comes back to', async () => {
  const head = `<script type="module">
    import { connectFrame } from '${site.cdnUrl}/frame-client.js';
    const storage = makeStore({}, () => 30);
    for (const iframe of document.querySelectorAll('iframe')) connectFrame(iframe, { storage });
  </script>`;
  const src = embedUrl(host.url, { game: TAG, level: 9, muted: '' });
  const body = iframeHtml(src, 'id="one"') + iframeHtml(src, 'id="two"');
  const page = await site.open(body, { head, width: 700, init: storeMaker, rasterise: false });
  const [one, two] = [
    await framedPlayer(page, TAG, { selector: '#one' }),
    await framedPlayer(page, TAG, { selector: '#two' }),
  ];
  const untilKept = (count) =>
    page.waitForFunction(
      (wanted) => [...window.kept.values()].some((text) => JSON.parse(text).data.moves?.length === wanted),
      count,
    );
  await one.pressPlay();
  await tapMoves(one, MOVES.slice(0, 1));
  await untilKept(1);
  await two.pressPlay();
  await tapMoves(two, MOVES.slice(1, 3));
  await untilKept(3);
  await one.press('resume');
  await one.until(
    (element) =>
      element.score === 3 && element.status === 'playing' && !element.shadowRoot.querySelector('.wait'),
  );
  await tapMoves(one, MOVES.slice(3, 4));
  await untilKept(4);
});
