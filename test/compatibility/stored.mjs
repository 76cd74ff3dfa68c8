import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { pick } from './observe.mjs';

export const storedPath = (tag) => `test/compatibility/${tag}.json`;

export function readStored(tag) {
  assert.ok(
    existsSync(storedPath(tag)),
    `Write its cases: GAMES=${tag} node scripts/write-compatibility.mjs`,
  );
  return JSON.parse(readFileSync(storedPath(tag), 'utf8'));
}

export function assertUnchanged(seen, { results, fingerprints }) {
  assert.deepEqual(seen, { results, fingerprints });
}

/** Serves observe.mjs from the site's blog, and gives a function that runs one of its exports in any engine's page. */
export function browserObserver(site, name = 'observe') {
  const source = readFileSync(new URL('observe.mjs', import.meta.url));
  const modules = [
    `${site.cdnUrl}/rules.js`,
    site.publish(source, { 'Content-Type': 'text/javascript' }, '/observe.js'),
  ];
  const inPage = async ([urls, chosen, stored]) => {
    const [rules, observers] = await Promise.all(urls.map((url) => import(url)));
    return observers[chosen](rules, stored);
  };
  return (page, stored) => page.evaluate(inPage, [modules, name, stored]);
}

/** Gives a page the stored progress, and checks that its game, which has not loaded yet, goes on from there. */
export async function assertProgressOpens(player, { progress, fields }) {
  await player.page.evaluate((entries) => {
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, progress.localStorage);
  // Paused in the same breath, so that a run in motion stays at its tick.
  await player.element.evaluate((element) => Promise.all([element.start(), element.pause()]));
  assert.deepEqual(pick(await player.state(), fields), progress.state);
  await player.press('resume');
  await player.press('menu');
  await player.press('bests');
  await player.untilDialog('bests');
  const bests = await player.find('[data-dialog=bests] .rows').evaluate((rows) => rows.innerText);
  assert.ok(bests.replaceAll(',', '').match(/\d+/g).includes(String(progress.best)), bests);
  await player.press('close');
  await player.press('settings');
  const setting = await player
    .find('[data-action=colourAids]')
    .evaluate((node) => node.getAttribute('aria-checked'));
  assert.equal(setting, progress.colourAids);
  const keys = await player.page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(
    keys.sort(),
    Object.keys(progress.localStorage).sort(),
    'Nothing is dropped or set aside.',
  );
}
