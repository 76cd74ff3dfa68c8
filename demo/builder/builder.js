import { ATTRIBUTES } from '../../dist/attributes.js';
import { loadConfig } from '../config.js';
import { createChecker } from './checker.js';
import { readEmbed, readOptions, watchForm } from './form.js';
import * as snippets from './snippets.js';

const COPIED_MS = 2000;
const LOCAL_HOST = /^(localhost|\[::1\]|(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+)$|\.local$/;
const ADVICE = {
  script: 'Paste it into an HTML block. One script tag serves any number of games on the page.',
  iframe: 'For sites that allow frames but no scripts, and for hosts that send no CORS header.',
  shortcode: 'Install the Arcade Elements plugin, then paste this into a post. Its block does the same.',
  react: 'For React 19. With the package installed, import it in place of the script, and the tag is typed.',
  vue: 'For Vue 3. With the package installed, import it in place of the script.',
};

const find = (selector) => document.querySelector(selector);
const picked = (group) => find(`${group} :checked`).value;
let base;
let checked;
/** Undefined while a check is under way. */
let verdict;

const check = createChecker(showVerdict);

function showVerdict(answer) {
  verdict = answer;
  find('#verdict').textContent = verdict?.text ?? 'Checking…';
  find('#verdict').dataset.verdict = verdict?.kind ?? 'checking';
  find('[name=puzzle]').ariaInvalid = String(verdict?.kind === 'bad');
  showResult();
}

function checkIfChanged() {
  const [{ tag }, options] = [readEmbed(), readOptions()];
  const before = checked;
  checked = JSON.stringify([tag, options]);
  if (checked === before) return showResult();
  showVerdict();
  // The rules know only dates, and any day stands for today.
  check(tag, { ...options, ...(options.daily === '' && { daily: new Date().toISOString().slice(0, 10) }) });
}

function showPreview(embed, isPlayable) {
  const view = picked('#views');
  let game = find('#stage').firstElementChild;
  if (game?.localName !== embed.tag || game.dataset.view !== view) {
    game = document.createElement(embed.tag);
    game.dataset.view = view;
    game.setAttribute('storage', 'off');
    find('#stage').replaceChildren(game);
  }
  game.style.cssText = '';
  for (const rule of Object.entries(snippets.styleOf(embed))) game.style.setProperty(...rule);
  find('#stage').classList.toggle('stale', verdict?.kind === 'bad');
  // The last good puzzle stays on show while its author is in the middle of a change.
  const groups = isPlayable ? ['display', 'puzzle'] : ['display'];
  for (const { name } of ATTRIBUTES.filter(({ group }) => groups.includes(group))) {
    // The preview has its own switch between the poster and the game.
    if (name === 'loading') continue;
    if (name in embed.attributes) game.setAttribute(name, embed.attributes[name]);
    else game.removeAttribute(name);
  }
  if (isPlayable && view === 'game') game.setAttribute('loading', 'lazy');
}

function showResult() {
  const embed = readEmbed();
  const format = picked('#formats');
  const isPlayable = verdict !== undefined && verdict.kind !== 'bad';
  const isReady = isPlayable && base !== undefined;
  if (embed.secret && verdict?.puzzle) embed.attributes.puzzle = verdict.puzzle;
  showPreview(embed, isPlayable);
  if (isReady) find('#snippet').textContent = snippets[format](embed, base);
  else if (verdict?.kind === 'bad')
    find('#snippet').textContent = 'The snippet appears when the puzzle is right.';
  find('#snippet').ariaBusy = String(!isReady);
  find('#copy').disabled = !isReady;
  find('#advice').textContent = ADVICE[format];
  find('#local').hidden = format === 'shortcode' || !base || !LOCAL_HOST.test(new URL(base).hostname);
}

async function copy() {
  const button = find('#copy');
  try {
    await navigator.clipboard.writeText(find('#snippet').textContent);
    button.textContent = 'Copied';
  } catch {
    // Pages without https have no clipboard of their own.
    getSelection().selectAllChildren(find('#snippet'));
    button.textContent = document.execCommand('copy') ? 'Copied' : 'Selected';
  }
  setTimeout(() => (button.textContent = 'Copy'), COPIED_MS);
}

watchForm(checkIfChanged);
for (const group of ['#views', '#formats']) find(group).addEventListener('input', showResult);
find('#copy').addEventListener('click', copy);

const { cdn } = await loadConfig();
base = new URL(cdn ? cdn.trim().replace(/\/?$/, '/') : '../dist/', location.href).href;
showResult();
