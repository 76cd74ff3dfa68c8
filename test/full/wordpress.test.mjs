import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { shortcode } from '../../demo/builder/snippets.js';
import { GAMES } from '../../dist/rules.js';
import { packageWordPress } from '../../scripts/package/wordpress.mjs';
import { Player } from '../support/player.mjs';
import { useSite } from '../support/site.mjs';
import { PASSWORD, startWordPress } from '../support/wordpress.mjs';

const site = useSite();
const AWKWARD = `<b>"it's"</b> &amp; [gallery] 100%25 \\n --> $1`;
const DESK = { width: 1100, height: 760 };
let wordpress;

before(async () => (wordpress = await startWordPress()));
after(() => wordpress?.stop());

async function visit(url, { width = 400, height = 640, ...options } = {}) {
  const context = await site.browser.newContext({ viewport: { width, height } });
  await context.route(
    (address) => /^https?:/.test(address) && address.origin !== wordpress.url,
    (route) => route.abort(),
  );
  return site.visit(url, { context, rasterise: false, ...options });
}

async function logIn(user, path) {
  // WordPress's own screens ask for things that this site may not reach.
  const page = await visit(
    `${wordpress.url}/wp-login.php?redirect_to=${encodeURIComponent(`${wordpress.url}/wp-admin/${path}`)}`,
    { ...DESK, allow: /Failed to load resource/ },
  );
  // The form moves the focus a moment after it loads, which would split what is being typed.
  await page.locator('#user_login:focus').fill(user);
  await page.locator('#user_pass').fill(PASSWORD);
  await page.locator('#wp-submit').click();
  await page.waitForURL(`**/wp-admin/${path}`);
  return page;
}

const attributesOf = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((games) =>
      games.map((game) => Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value]))),
    );

test('an administrator uploads the zip and activates it', async () => {
  const page = await logIn('admin', 'plugin-install.php?tab=upload');
  await page.locator('#pluginzip').setInputFiles(await packageWordPress(wordpress.folder));
  await page.locator('#install-plugin-submit').click();
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await page.getByText('Plugin activated.').waitFor();
});

test('an Author adds the block in the editor and publishes, and a reader plays it', async () => {
  const page = await logIn('author', 'post-new.php');
  assert.equal(
    await page.evaluate(() => window.wp.data.select('core/editor').canUserUseUnfilteredHTML()),
    false,
  );
  await page.getByRole('button', { name: /^Close( dialog)?$/ }).click();
  await page.getByRole('textbox', { name: 'Add title' }).fill('A game for you');
  await page.keyboard.press('Enter');
  await page.keyboard.type('/arcade');
  await page.getByRole('option', { name: 'Arcade Game' }).click();
  const picker = page.locator('.arcade-elements-picker');
  await picker.waitFor();
  assert.deepEqual(
    await picker.getByRole('button').allTextContents(),
    GAMES.map(({ title }) => title),
  );
  await picker.locator('img').evaluateAll((posters) => Promise.all(posters.map((poster) => poster.decode())));
  await picker.getByRole('button', { name: 'Twordle' }).click();

  await page.getByLabel('Puzzle', { exact: true }).selectOption('My own');
  await page.getByLabel('Your puzzle').fill('bride, gro');
  await page.locator('.wp-block-arcade-elements-game .components-notice', { hasText: 'gro' }).waitFor();
  await page.getByLabel('Your puzzle').fill('bride, groom');
  await page.getByRole('button', { name: 'Display' }).click();
  await page.getByLabel('Title', { exact: true }).fill(AWKWARD);
  await page.getByLabel('Height (px)').fill('480');
  await page.getByLabel('No sound').check();
  await page.waitForFunction((label) => {
    const preview = document.querySelector('twordle-game');
    return preview?.label === label && preview.status === 'playing';
  }, AWKWARD);
  // The tablet view puts the post in a frame, as newer editors always do.
  await page.getByRole('button', { name: 'Preview', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Tablet' }).click();
  await page.keyboard.press('Escape');
  await page.frameLocator('[name=editor-canvas]').locator('twordle-game [part=keyboard]').waitFor();

  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await page
    .locator('.editor-post-publish-panel')
    .getByRole('button', { name: 'Publish', exact: true })
    .click();
  const address = await page
    .locator('.post-publish-panel__postpublish-buttons a')
    .first()
    .getAttribute('href');
  await page.close();

  const reader = new Player(await visit(address), 'twordle-game');
  assert.deepEqual(await attributesOf(reader.page, 'twordle-game'), [
    { puzzle: 'bride, groom', label: AWKWARD, muted: 'true', style: 'height:480px' },
  ]);
  await reader.pressPlay();
  await reader.keys(...'bride', 'Enter', ...'groom', 'Enter');
  await reader.untilStatus('won');
});

for (const { tag } of GAMES) {
  test(`the builder's shortcode for ${tag} plays to the end`, async () => {
    const { quick } = await import(`../scenes/${tag}.mjs`);
    const post = wordpress.publish(
      shortcode({ tag, attributes: { ...quick.attributes, muted: '' }, height: 480 }),
    );
    const player = new Player(await visit(post), tag);
    await player.pressPlay();
    await quick.finish(player);
    assert.equal((await player.events('game-end')).length, 1);
  });
}

test('the shortcode reads what people type', async () => {
  const page = await visit(
    wordpress.publish(
      [
        '[arcade Twordle daily muted pack=classic]',
        '[arcade GAME=“Bird Sort” seed=“late spring day” level=3 width=400 accent="#c0392b"]',
        `<!-- wp:shortcode -->${shortcode({ tag: 'bird-sort', attributes: { seed: AWKWARD, label: 'a\nb “c”' } })}<!-- /wp:shortcode -->`,
      ].join('\n\n'),
    ),
  );
  assert.deepEqual(await attributesOf(page, '.arcade-elements-game > *'), [
    { daily: 'today', muted: 'true', pack: 'classic' },
    {
      seed: 'late spring day',
      level: '3',
      style: 'max-width:400px;--arcade-accent:#c0392b;margin-inline:auto',
    },
    { seed: AWKWARD, label: 'a\nb “c”' },
  ]);
  assert.equal(await page.locator('script[src*="arcade.js"]').count(), 1);
});

test('values stay text, and unknown names, styles and addresses are left out', async () => {
  const settings = {
    game: 'bird-sort',
    label: '%22%3E%3Cem%3E',
    onclick: 'x()',
    style: 'color:red',
    accent: 'red;position:fixed',
    height: '1px;top:0',
    scores: 'javascript:x()',
  };
  const pairs = Object.entries(settings).map(([name, value]) => `${name}="${value}"`);
  const page = await visit(
    wordpress.publish(
      `[arcade ${pairs.join(' ')}]\n\n<!-- wp:arcade-elements/game ${JSON.stringify({ ...settings, seed: ['a'] })} /-->`,
    ),
  );
  assert.deepEqual(await attributesOf(page, 'bird-sort'), [{ label: '"><em>' }, { label: '"><em>' }]);
  assert.equal(await page.locator('.arcade-elements-game em').count(), 0);
});

test('only a page with a game loads the script, which optimisers are asked to leave', async () => {
  const read = async (address) => (await fetch(address)).text();
  assert.doesNotMatch(
    await read(wordpress.publish('Only words. [arcade game="pinball"]')),
    /arcade\.js|arcade-elements|pinball/,
  );
  assert.match(
    await read(wordpress.publish('[arcade game="bird-sort"]')),
    /<script data-cfasync="false" data-no-optimize="1" data-noptimize="1" data-base="[^"]+\/dist\/" async src=/,
  );
  assert.match(await read(`${wordpress.url}/?feed=rss2`), /<a href="[^"]+\?p=\d+">Play Bird Sort<\/a>/);
});

test('an author is told of a game that does not exist', async () => {
  const page = await logIn('author', 'profile.php');
  await page.goto(wordpress.publish('[arcade game="pinball"]'));
  assert.match(
    await page.locator('.arcade-elements-error').textContent(),
    /no game called .pinball.\. The games are .*bird-sort/,
  );
});

test('PHP has logged nothing about the plugin', () => assert.deepEqual(wordpress.complaints(), []));
