import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame } from '../../dist/rules.js';
import { embedUrl, framedPlayer, iframeHtml, usePlainHost } from '../support/frames.mjs';
import { useSite } from '../support/site.mjs';

const site = useSite();
const host = usePlainHost();
const TAG = 'bird-sort';

/** A page that frames a game, with `connectFrame` and `iframe` as globals. */
async function openParent(parameters, { sandbox = 'sandbox="allow-scripts"', ...options } = {}) {
  const src = embedUrl(host.url, { game: TAG, muted: '', ...parameters });
  const head = `<script type="module">
    import { connectFrame } from '${site.cdnUrl}/frame-client.js';
    Object.assign(window, { connectFrame, iframe: document.querySelector('iframe') });
  </script>`;
  return site.open(iframeHtml(src, sandbox), { head, rasterise: false, ...options });
}

test("the helper has the element's methods, properties and events", async () => {
  const page = await openParent({ level: 2 }, { sandbox: '', lang: 'de' });
  const seen = await page.evaluate(async () => {
    const game = (window.game = window.connectFrame(window.iframe));
    const events = [];
    for (const name of ['ready', 'start', 'move', 'pause', 'resume', 'end', 'error']) {
      game.addEventListener(`game-${name}`, ({ detail }) => events.push(`${name} ${detail.level}`));
    }
    game.level = 1;
    const [, { move }] = await Promise.all([game.start(), game.hint()]);
    const answers = [await game.move(move), await game.move('x'), await game.undo(), await game.redo()];
    const recording = await game.save();
    await game.restart();
    const scores = [game.score];
    await game.restore(recording);
    await game.pause();
    const statuses = [game.status];
    await game.resume();
    scores.push(game.score);
    statuses.push(game.status);
    const refusal = await game.restore({}).catch(({ name, code }) => `${name} ${code}`);
    return {
      answers,
      scores,
      statuses,
      refusal,
      events,
      properties: [game.level, game.muted, game.state.level],
    };
  });
  assert.deepEqual(seen, {
    answers: [true, false, true, true],
    scores: [0, 1],
    statuses: ['paused', 'playing'],
    refusal: 'FrameError failed',
    events: ['ready', 'start', 'move', 'start', 'start', 'pause', 'resume'].map((name) => `${name} 1`),
    properties: [1, true, 1],
  });

  const player = await framedPlayer(page, TAG);
  assert.equal(await player.find('.frame').getAttribute('lang'), 'de');
  await player.press('undo');
  await page.waitForFunction(() => window.game.score === 0);

  const names = await player.element.evaluate((element) =>
    Object.getOwnPropertyNames(Object.getPrototypeOf(Object.getPrototypeOf(element))),
  );
  const missing = await page.evaluate((all) => all.filter((name) => !(name in window.game)), names);
  assert.deepEqual(
    missing.filter((name) => !name.endsWith('Callback')),
    [],
  );
});

test("a parent keeps a sandboxed frame's saves, and holds it still between games", async () => {
  // It connects late, to a game that has already loaded without it.
  const page = await openParent({ loading: 'eager' });
  await (await framedPlayer(page, TAG)).untilStatus('playing');
  const moves = (await startGame(TAG, { level: 1 })).solution();
  await page.evaluate(async (solution) => {
    const kept = (window.kept = new Map([['token', 'the page’s own']]));
    const storage = {
      getItem: (key) => kept.get(key) ?? null,
      setItem: (key, value) => kept.set(key, value),
      removeItem: (key) => kept.delete(key),
    };
    const betweenGames = () => new Promise((resolve) => (window.endBreak = resolve));
    window.game = window.connectFrame(window.iframe, { storage, betweenGames, sharing: false });
    for (const move of solution) await window.game.move(move);
  }, moves);
  const player = await framedPlayer(page, TAG);
  await player.press('next');
  await page.waitForFunction(() => window.endBreak);
  assert.deepEqual([await player.get('status'), (await player.state()).level], ['won', 1]);
  await page.evaluate(() => window.endBreak());
  await page.waitForFunction(() => window.game.state.level === 2 && window.game.status === 'playing');
  await player.keys('Escape');
  await player.untilDialog('menu');
  assert.equal(await player.find('[data-action=share]').count(), 0);

  // Moving an iframe reloads it.
  await page.evaluate(() => {
    window.game.label = 'Perch';
    return window.game.save().then(() => {
      document.body.prepend(window.iframe);
      return new Promise((resolve) => (window.iframe.onload = resolve));
    });
  });
  assert.equal(await page.evaluate(() => window.game.start().then(() => window.game.state.level)), 2);
  const reloaded = await framedPlayer(page, TAG);
  assert.equal(await reloaded.get('label'), 'Perch');
  await reloaded.frame.evaluate(() =>
    parent.postMessage(
      { protocol: 'arcade-elements', version: 1, type: 'store', key: 'token', value: '' },
      '*',
    ),
  );
  assert.equal(
    await page.evaluate(() => window.game.save().then(() => window.kept.get('token'))),
    'the page’s own',
  );
});

test('two frames that save in one localStorage both keep their wins', async () => {
  const page = await openParent({ level: 1 });
  const solutions = await Promise.all(
    [1, 2].map(async (level) => (await startGame(TAG, { level })).solution()),
  );
  await page.evaluate(async (moves) => {
    const second = document.body.appendChild(window.iframe.cloneNode());
    const games = [window.iframe, second].map((iframe) =>
      window.connectFrame(iframe, { storage: localStorage }),
    );
    games[1].level = 2;
    await Promise.all(games.map((game) => game.start()));
    for (const [index, game] of games.entries()) for (const move of moves[index]) await game.move(move);
  }, solutions);
  // A save follows its move, over the port.
  const key = 'arcade-elements:bird-sort::progress';
  await page.waitForFunction((name) => localStorage[name]?.includes('":level:2"'), key);
  const bests = await page.evaluate((name) => Object.keys(JSON.parse(localStorage[name]).data.bests), key);
  assert.deepEqual(bests, [':level:1', ':level:2']);
});

test('an assignment made before the frame has loaded holds, and a refused one changes nothing', async () => {
  const page = await openParent({ level: 3 });
  const levels = await page.evaluate(async (scores) => {
    const game = window.connectFrame(document.body.appendChild(window.iframe.cloneNode()));
    game.start();
    game.level = 4;
    const refusal = await game.set({ level: 5, scores }).catch(({ code }) => code);
    return [refusal, game.level, (await game.save()).options.level];
  }, site.blogUrl);
  assert.deepEqual(levels, ['not-allowed', 4, 4]);
});

test('the helper hands a shared link on to its frame', async () => {
  const payload = Buffer.from(JSON.stringify([{ level: 7 }])).toString('base64url');
  const page = await openParent({ level: 1 }, { query: `?arcade=${TAG}~j${payload}` });
  const level = await page.evaluate(async () => {
    const game = window.connectFrame(window.iframe);
    await game.start();
    return game.state.level;
  });
  assert.equal(level, 7);
});

test('calls reject, naming the cause, where there is no game to answer', async () => {
  const page = await openParent({ game: 'tetris' });
  await page.clock.install();
  const refusals = await page.evaluate(async () => {
    const why = (promise) => promise.catch(({ code, message }) => `${code}: ${message}`);
    const game = window.connectFrame(window.iframe);
    const unknown = await why(game.start());
    game.disconnect();
    const blank = Object.assign(document.createElement('iframe'), { src: '/not-a-game' });
    window.silent = why(window.connectFrame(document.body.appendChild(blank)).start());
    await new Promise((resolve) => blank.addEventListener('load', resolve));
    return [unknown, game.status, window.gameEvents[0].code, await why(game.start())];
  });
  assert.match(
    refusals.join('|'),
    /^no-game: There is no game called "tetris".*\|error\|bad-attribute\|disconnected/,
  );
  await page.clock.runFor(5000);
  assert.match(await page.evaluate(() => window.silent), /^no-answer: .*not-a-game does not answer/);
});
