import { Player } from '../support/player.mjs';
import { gameOnShow, onDay, wordsOf } from './visit.mjs';

/** Not the day of any daily in the links, which must keep their own. */
const DAY_FOLLOWED = '2025-04-20';

/** Follows a link to a post on a device that has stored nothing, and gives what each of its embeds opens. */
export async function followLink(site, context, { game, post, query }) {
  const page = context.pages()[0] ?? (await firstPage(site, context));
  await page.goto(site.publish(`<!doctype html><html lang="en">${site.script}${post}`) + query);
  await page.evaluate((tag) => customElements.whenDefined(tag), game);
  const embeds = [];
  for (let index = 0; index < (await page.locator(game).count()); index++) {
    const player = new Player(page, `${game} >> nth=${index}`);
    embeds.push({ ...(await gameOnShow(player)), rival: await wordsOf(player, '.eggy-distance small') });
  }
  return { embeds, errors: await new Player(page, game).events('game-error') };
}

/** One tab follows every link, since a new one takes seconds to draw its first frame. */
function firstPage(site, context) {
  const init = [onDay(DAY_FOLLOWED), () => localStorage.clear()];
  return site.open('', { context, init, rasterise: false });
}
