import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { embedUrl, framedPlayer, iframeHtml, usePlainHost } from '../support/frames.mjs';
import { useSite } from '../support/site.mjs';

const site = useSite();
const host = usePlainHost();
const TAG = 'bird-sort';
const SANDBOX = 'sandbox="allow-scripts"';
const bare = { head: '', rasterise: false };

/** Runs in the parent. `ask` sends one message of the protocol, and gives its answer. */
function speakProtocol() {
  window.heard = [];
  addEventListener('message', ({ data }) => window.heard.push(data));
  window.ask = (message, from = window) =>
    new Promise((resolve) => {
      const id = Math.random();
      addEventListener('message', ({ data }) => data.id === id && resolve(data));
      from.send({ protocol: 'arcade-elements', version: 1, id, ...message });
    });
  window.send = (message) => top.frames[0].postMessage(message, '*');
}

const noticeIn = async (frame) => (await frame.waitForSelector('[role=alert]')).innerText();

test('embed.html says what is wrong with a game or a parameter, as text', async () => {
  const cases = [
    ['', /names no game.*The games are .*bird-sort/s],
    ['game=<img src=x>', /no game called "<img src=x>".*bird-sort/s],
    ['game=../arcade', /no game called "\.\.\/arcade"/],
    [`game=${TAG}&levle=3`, /no parameter called "levle"\. Did you mean level\?/],
    [`game=${TAG}&loading=soon`, /loading is "soon", but must be click, lazy or eager/],
    [`game=${TAG}&level=abc&loading=eager`, /level is "abc", but must be a whole number/],
  ];
  const page = await site.visit('about:blank', { rasterise: false });
  host.requests.length = 0;
  for (const [query, message] of cases) {
    await page.goto(`${host.url}/embed.html?${query}`);
    assert.match(await noticeIn(page), message);
  }
  await page.getByRole('button', { name: 'OK', exact: true }).click();
  assert.equal(await page.locator(TAG).evaluate((element) => element.offsetHeight - innerHeight), 0);
  const files = new Set(host.requests.map((path) => path.split('?')[0]));
  assert.deepEqual([...files], ['/embed.html', '/embed.js', `/standalone/${TAG}.js`]);
});

test('embed.html reads a mangled address, and ignores parameters that are not its own', async () => {
  const query = `GAME=Bird+Sort&amp;Level=03&shareUrl=${site.blogUrl}/&utm_source=x&base=${site.blogUrl}&muted&#038;seed=a`;
  const page = await site.visit(`${host.url}/embed.html?${query}`);
  await page.waitForSelector(`${TAG}:defined`);
  const read = ({ level, shareUrl, muted, seed }) => [level, shareUrl, muted, seed];
  assert.deepEqual(await page.locator(TAG).evaluate(read), [3, `${site.blogUrl}/`, true, 'a']);
  assert.equal(await page.locator('[role=alert]').count(), 0);
});

test('a game file that does not arrive gives a message and a Retry that works', async () => {
  const page = await site.visit('about:blank', { allow: /ERR_FAILED/ });
  await page.route('**/standalone/*', (route) => route.abort(), { times: 1 });
  await page.goto(embedUrl(host.url, { game: TAG }));
  assert.match(await noticeIn(page), /could not be loaded.*standalone\/bird-sort\.js/);
  await page.getByRole('button', { name: 'Retry' }).click();
  await page.waitForSelector(`${TAG}:defined`);
});

test('scores go only to a server that the owner has listed in embed.html', async () => {
  const allowed = `${site.blogUrl}/board`;
  const owners = readFileSync('dist/embed.html', 'utf8')
    .replace('content=""', `content="${allowed}/"`)
    .replace('src="embed.js"', `src="${host.url}/embed.js"`);
  const ownersCopy = site.publish(owners);
  const page = await site.visit('about:blank');
  for (const [address, scores, isKept] of [
    [`${host.url}/embed.html`, allowed, false],
    [`${host.url}/embed.html`, '/board', false],
    [ownersCopy, allowed, true],
    [ownersCopy, `${allowed}-other`, false],
    [ownersCopy, `${allowed}/../other`, false],
  ]) {
    await page.goto(`${address}?${new URLSearchParams({ game: TAG, scores })}`);
    assert.equal(await page.locator(TAG).getAttribute('scores'), isKept ? scores : null);
    if (!isKept) assert.match(await noticeIn(page), /must be a server listed under arcade-allowed-scores/);
  }
});

test('the protocol answers each call or its error, and hears only the parent', async () => {
  const sibling = `<iframe src="${site.publish('')}"></iframe>`;
  const body =
    iframeHtml(embedUrl(host.url, { game: TAG, puzzle: 'abba/baab//', muted: '' }), SANDBOX) + sibling;
  const page = await site.open(body, { ...bare, init: speakProtocol });
  const ask = (message) => page.evaluate((sent) => window.ask(sent), message);
  const call = (method, ...args) => ask({ type: 'call', method, args });

  assert.equal((await call('save')).value, null);
  const moved = await call('move', [0, 2]);
  assert.deepEqual([moved.type, moved.value, moved.snapshot.score], ['result', true, 1]);
  for (const [message, code, cause] of [
    [{ version: 2, type: 'hello' }, 'bad-version', /version is 2, but this frame speaks 1/],
    [{ type: 'run' }, 'bad-message', /type is "run"/],
    [{ type: 'call', method: 'remove' }, 'bad-method', /method is "remove"/],
    [{ type: 'call', method: 'constructor' }, 'bad-method', /must be one of start, move/],
    [{ type: 'call', method: 'move' }, 'bad-arguments', /move takes one argument/],
    [{ type: 'call', method: 'undo', args: 'x' }, 'bad-arguments', /args is "x", but must be a list/],
    [{ type: 'call', method: 'restore', args: ['{'] }, 'failed', /not valid JSON/],
    [{ type: 'set', attributes: { level: 2, onclick: 'x' } }, 'bad-arguments', /"onclick"/],
    [{ type: 'set', attributes: { seed: {} } }, 'bad-arguments', /seed is an object/],
    [{ type: 'set', attributes: { puzzle: null, scores: site.blogUrl } }, 'not-allowed', /allowed-scores/],
    [{ type: 'host', storage: true }, 'bad-arguments', /must be a MessagePort/],
    [{ type: 'host', saves: { token: 'x' } }, 'bad-arguments', /beginning arcade-elements:/],
  ]) {
    const answer = await ask(message);
    assert.deepEqual([answer.type, answer.code, answer.snapshot.score], ['error', code, 1]);
    assert.match(answer.message, cause);
  }

  await page.evaluate(() => {
    window.ask({ type: 'call', method: 'undo' }, frames[1]);
    for (const noise of [null, 'text', { type: 'call', method: 'undo' }]) window.send(noise);
  });
  const label = '<img src=x> & "Co"';
  assert.equal((await ask({ type: 'set', attributes: { label } })).snapshot.score, 1);
  const player = await framedPlayer(page, TAG);
  await player.press('menu');
  assert.ok((await player.find('[data-dialog=menu]').innerText()).includes(label));
  const heard = await page.evaluate(() => window.heard.map(({ type, name }) => name ?? type));
  const events = heard.filter((name) => /^(ready|game-(ready|start|move))$/.test(name));
  assert.deepEqual(events, ['ready', 'game-ready', 'game-start', 'game-move']);
});

test('a link shared from a frame reaches it again, with no script in the parent', async () => {
  const path = '/plain-post';
  const src = embedUrl(host.url, { game: TAG, muted: '', 'share-url': site.blogUrl + path });
  site.publish(iframeHtml(src, `${SANDBOX} referrerpolicy="no-referrer-when-downgrade"`), {}, path);
  const page = await site.visit(site.blogUrl + path, { rasterise: false, allow: /clipboard/i });
  const sharer = await framedPlayer(page, TAG);
  await sharer.element.evaluate((element) => Object.assign(element, { level: 7, seed: 'spring' }).start());
  const { branches } = await sharer.state();
  await sharer.press('menu');
  await sharer.press('share');
  const link = (await sharer.find('textarea').inputValue()).split('\n').at(-1);
  assert.ok(link.startsWith(`${site.blogUrl}${path}?arcade=`), link);

  await page.goto(link);
  const reader = await framedPlayer(page, TAG);
  await reader.call('start');
  assert.deepEqual((await reader.state()).branches, branches);
});
