// What a reader does and sees on a page, through the element's methods, its buttons and its text alone.
import { Player } from '../support/player.mjs';
import { fieldsOf } from './cases.mjs';
import { pick } from './observe.mjs';

/** Runs in the page. The clock goes on from noon of that day. */
function setDay(day) {
  const offsetMs = Date.parse(`${day}T12:00Z`) - Date.now();
  window.Date = class extends Date {
    constructor(...args) {
      super(...(args.length > 0 ? args : [Date.now()]));
    }
    static now() {
      return super.now() + offsetMs;
    }
  };
}

export const onDay = (day) => `(${setDay})(${JSON.stringify(day)})`;

export const newDevice = (site) =>
  site.browser.newContext({ viewport: { width: 400, height: 600 }, timezoneId: 'UTC', locale: 'en-US' });

/** Puts a new embed in place of whatever the page shows. It has not loaded yet. */
export async function putEmbed(page, tag, attributes = {}) {
  await page.evaluate(
    async ([name, values]) => {
      await customElements.whenDefined(name);
      const element = document.createElement(name);
      for (const entry of Object.entries(values)) element.setAttribute(...entry);
      element.style.cssText = 'position: fixed; inset: 0; width: 100vw; height: 100vh';
      document.body.replaceChildren(element);
    },
    [tag, attributes],
  );
  return new Player(page, tag);
}

/** Starts a game, and closes the greeting that an embed may have for a reader who has won its puzzle. */
export async function enter(player) {
  await player.call('start');
  if ((await player.find('[data-dialog=welcome]').count()) > 0) await player.press('close');
}

/** The game on show. One that has not loaded is started and paused in one breath, so that a drive stays at its tick. */
export async function gameOnShow(player) {
  const [state, { game, options, puzzle, hints, status, score }] = await player.element.evaluate(
    async (element) => {
      await Promise.all([element.start(), element.pause()]);
      return [element.state, await element.save()];
    },
  );
  return { options, puzzle, hints, status, score, state: pick(state, fieldsOf(game)) };
}

/** The words of each match, with the names of any pictures among them. */
export function wordsOf(player, selector) {
  return player.find(selector).evaluateAll((nodes) =>
    nodes.map((node) => {
      const names = [...node.querySelectorAll('[role=img][aria-label]')].map((one) => one.ariaLabel);
      return [node.innerText, ...names].join(' ').replace(/\s+/g, ' ').trim();
    }),
  );
}
