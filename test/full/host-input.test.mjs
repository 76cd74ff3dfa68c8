// Keys and touches belong to the page, except those that the game being played uses.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES } from '../../dist/rules.js';
import { tagHtml } from '../support/browser.mjs';
import { Player } from '../support/player.mjs';
import { countCosts } from '../support/probes.mjs';
import { useSite } from '../support/site.mjs';

const site = useSite();
const quick = { rasterise: false };
const TALL = '<div style="height:3000px"></div>';
const BIRDS = tagHtml('bird-sort', { puzzle: 'abba/baab//', muted: '' });
const scrolled = (page) => page.evaluate(() => scrollY);
const branch = (player, index) => player.centreOf(`[data-cell="${index}"]`);
const swipeUp = (player, from) => player.drag([from, { x: from.x, y: from.y - 90 }], { steps: 6 });

async function moveBird(player, from, to) {
  const score = await player.get('score');
  for (const index of [from, to]) await player.tap(await branch(player, index));
  assert.equal(await player.get('score'), score + 1);
}

async function sendKey(page, params) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchKeyEvent', params);
}

test('a comment box beside two games gets every key', async () => {
  const page = await site.open(`<textarea></textarea>${BIRDS}<twordle-game muted></twordle-game>`, {
    ...quick,
    height: 1300,
  });
  const players = ['bird-sort', 'twordle-game'].map((tag) => new Player(page, tag));
  for (const player of players) await player.pressPlay();
  await page.locator('textarea').click();
  await page.keyboard.type('crane\n1 3z');
  await players[0].keys('ArrowLeft', 'r');
  assert.equal(await page.locator('textarea').inputValue(), 'crane\n1 3rz');
  assert.deepEqual(await players[0].events('game-move'), []);
  await players[1].call('start');
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'textarea');
});

test('keys that the game uses do not reach the page’s shortcuts; the browser’s own and Tab do', async () => {
  const listen = () => {
    window.heard = [];
    for (const type of ['keydown', 'keypress', 'keyup']) {
      addEventListener(type, (event) =>
        window.heard.push(`${type} ${event.key}${event.defaultPrevented ? ' prevented' : ''}`),
      );
    }
  };
  const page = await site.open(`<twordle-game muted></twordle-game>${TALL}`, { ...quick, init: listen });
  const player = new Player(page, 'twordle-game');
  await player.pressPlay();
  await player.keys(...'crane', 'Enter', 'ArrowDown', ' ');
  await player.until((element) => element.score === 1);
  assert.deepEqual([await page.evaluate(() => window.heard), await scrolled(page)], [[], 0]);
  await player.keys('Control+k', 'Tab');
  const downs = await page.evaluate(() => window.heard.filter((entry) => entry.startsWith('keydown')));
  assert.deepEqual(downs, ['keydown Control', 'keydown k', 'keydown Tab']);
});

for (const { tag } of GAMES) {
  test(`a swipe over ${tag} scrolls the page before a tap, and again when it is paused`, async () => {
    const page = await site.open(tagHtml(tag, { loading: 'eager', muted: '' }) + TALL, {
      ...quick,
      touch: true,
    });
    const player = new Player(page, tag, { touch: true });
    await player.untilStatus('playing');
    const { x, y, width, height } = await player.element.boundingBox();
    const expectScroll = async (share) => {
      await swipeUp(player, { x: x + width * 0.7, y: y + height * share });
      await page.waitForFunction(() => scrollY > 20);
      // Let any fling die away, or the next touch would only stop it.
      for (let last = -1; last !== (last = await scrolled(page));) await page.waitForTimeout(150);
      await page.evaluate(() => scrollTo(0, 0));
    };
    await expectScroll(0.45);
    await expectScroll(0.85);
    assert.deepEqual(
      (await player.events()).map(({ type }) => type),
      ['game-ready'],
    );
    assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
    await player.tap({ x: x + width / 2, y: y + height / 2 });
    await player.until(() => window.gameEvents.some(({ type }) => type === 'game-start'));
    await player.call('pause');
    await expectScroll(0.45);
  });

  test(`while ${tag} is played, a swipe from its top bar still scrolls on`, async () => {
    const page = await site.open(`<div style="height:120px"></div>${tagHtml(tag, { muted: '' })}${TALL}`, {
      ...quick,
      touch: true,
      height: 640,
    });
    const player = new Player(page, tag, { touch: true });
    await player.pressPlay();
    const { x, y, width } = await player.element.boundingBox();
    await swipeUp(player, { x: x + width / 2, y: y + 30 });
    await page.waitForFunction(() => scrollY > 20, null, { timeout: 20_000 });
  });
}

test('a drag that starts on a bird is the game’s, and the carousel around it never hears of it', async () => {
  const carousel = `<div id="carousel">${BIRDS}</div><script>heard = 0;
    for (const type of ['pointerdown', 'touchstart', 'touchmove']) carousel.addEventListener(type, () => heard++)</script>`;
  const page = await site.open(carousel + TALL, { ...quick, touch: true });
  const player = new Player(page, 'bird-sort', { touch: true });
  await player.pressPlay();
  await moveBird(player, 0, 3);
  await page.evaluate(() => (window.heard = 0));
  await player.drag([await branch(player, 3), await branch(player, 2)], { steps: 6 });
  assert.deepEqual(
    [await player.get('score'), await scrolled(page), await page.evaluate(() => window.heard)],
    [2, 0, 0],
  );
});

for (const [name, style] of Object.entries({
  scaled: 'transform:scale(.6,.7) translate(90px,40px)',
  zoomed: 'zoom:.7',
  rotated: 'transform:rotate(90deg) scale(.8)',
  scrolled: 'height:430px;overflow:auto;padding-top:500px;box-sizing:content-box;margin-top:-480px',
  'right-to-left and vertical': 'direction:rtl;writing-mode:vertical-rl;width:340px',
})) {
  test(`a tap picks what is under it in an ancestor that is ${name}`, async () => {
    const page = await site.open(
      `<div style="${style}">${BIRDS}${name === 'scrolled' ? TALL : ''}</div>`,
      quick,
    );
    const player = new Player(page, 'bird-sort');
    await player.pressPlay();
    await page.evaluate(() => document.querySelector('div').scrollBy(0, 15));
    await moveBird(player, 1, 3);
    assert.deepEqual((await player.events('game-move'))[0].move, [1, 3]);
  });
}

test('words use the letter typed on any layout, and dead keys and an IME type nothing', async () => {
  const player = await site.play('twordle-game', { muted: '' });
  const press = async (key, code) => {
    for (const type of ['keyDown', 'keyUp']) await sendKey(player.page, { type, key, code });
  };
  for (const [key, code] of [
    ['Dead', 'BracketLeft'],
    ['Process', 'KeyK'],
    ['m', 'Semicolon'],
    ['A', 'KeyQ'],
    ['i', 'KeyI'],
    ['z', 'KeyW'],
    ['e', 'KeyE'],
  ]) {
    await press(key, code);
  }
  await player.keys('Enter');
  await player.until((element) => element.score === 1);
  assert.deepEqual((await player.state()).guesses, ['maize']);
});

test('steering uses the key’s place, and a key that is down when the window loses focus lets go', async () => {
  const player = await site.play('eggy-car', { muted: '' });
  await sendKey(player.page, { type: 'keyDown', key: 'в', code: 'KeyD' });
  await player.page.evaluate(() => dispatchEvent(new Event('blur')));
  assert.deepEqual(
    (await player.events('game-move')).map(({ move }) => move),
    ['gas', 'coast'],
  );
  assert.equal(await player.get('status'), 'paused');
});

test('after audio is interrupted, the next tap brings it back', async () => {
  const player = await site.play('bird-sort', {}, { init: countCosts });
  const running = () => player.page.waitForFunction(() => window.costs.audio[0]?.state === 'running');
  await running();
  await player.page.evaluate(() => window.costs.audio[0].suspend());
  await player.tap(await branch(player, 0));
  await running();
});

test('in a modal dialog the game plays, and its Escape does not close the dialog', async () => {
  const page = await site.open(
    `<dialog style="width:300px">${BIRDS}</dialog><script>document.querySelector('dialog').showModal()</script>`,
    quick,
  );
  const player = new Player(page, 'bird-sort');
  await player.pressPlay();
  await moveBird(player, 0, 2);
  await player.keys('Escape');
  await player.untilDialog('menu');
  await player.press('resume');
  await page.evaluate(() => document.querySelector('dialog').close());
  await player.untilStatus('paused');
});

test('inside a closed shadow root and a form, the game plays, speaks the page’s language and submits nothing', async () => {
  const setUp = `<form lang="de" action="/sent"><div></div></form><script>
    game = document.createElement('bird-sort'); game.muted = true; game.puzzle = 'abba/baab//';
    document.querySelector('div').attachShadow({ mode: 'closed' }).append(game)</script>`;
  const page = await site.open(setUp, quick);
  await page.waitForFunction(() => window.game.status);
  await page.mouse.click(180, 200);
  await page.waitForFunction(() => window.gameEvents.some(({ type }) => type === 'game-start'));
  await page.mouse.click(180, 30);
  for (const key of '13') await page.keyboard.press(key);
  const seen = await page.evaluate(() => [
    window.game.status,
    window.game.score,
    window.game.shadowRoot.querySelector('[data-action=undo]').textContent.trim(),
  ]);
  assert.deepEqual(seen, ['playing', 1, 'Zurück']);
});
