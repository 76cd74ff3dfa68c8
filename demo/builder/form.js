// The builder's form: what it shows for each game, and the embed that it describes.
import { ATTRIBUTES } from '../../dist/attributes.js';
import { describeGame } from '../../dist/rules.js';
import { CATALOGUE, gameChoices } from '../catalogue.js';
import { fieldFor, readFields } from './fields.js';

const PLAIN_SURFACE = '#fffdf7';
/** Above this relative luminance, black text has more contrast than white. */
const LIGHT = 0.179;

export const form = document.querySelector('#choices');
const fields = form.elements;
const find = (selector) => form.querySelector(selector);
const drafts = new Map();
const chosenColours = new Set();
let game;

function textOn(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((hex) => {
    const share = parseInt(hex, 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > LIGHT ? '#000000' : '#ffffff';
}

const inGroup = (...groups) => ATTRIBUTES.filter(({ group }) => groups.includes(group));
const named = (wanted) => ATTRIBUTES.find(({ name }) => name === wanted);
const takes = (name) => named(name).games?.includes(game.tag) ?? true;

/** Shows the picker in the place that bears its name, if there is anything to choose. */
function offer(name, values = {}) {
  const isOffered = takes(name) && Object.keys(values).length > 1;
  find(`#${name}`).replaceChildren(...(isOffered ? [fieldFor({ ...named(name), values })] : []));
  find(`#${name}`).hidden = !isOffered;
}

async function offerPacks(asked) {
  offer('pack');
  // If the rules do not load, the checker says so.
  const { packs = [] } = await describeGame(asked.tag).catch(() => ({}));
  const labels = packs.map(({ name }) => [name, name[0].toUpperCase() + name.slice(1)]);
  if (game === asked) offer('pack', Object.fromEntries(labels));
}

function changeGame() {
  if (game) drafts.set(game, fields.puzzle.value);
  game = CATALOGUE.find(({ tag }) => tag === fields.game.value);
  fields.puzzle.value = drafts.get(game) ?? game.example ?? '';
  fields.label.placeholder = game.title;
  find('#notation').textContent = game.notation;
  find('#own-kind').hidden = !takes('puzzle');
  if (!takes('puzzle') && fields.kind.value === 'own') fields.kind.value = 'level';
  for (const { name } of inGroup('display', 'advanced')) {
    fields[name].disabled = fields[name].closest('div').hidden = !takes(name);
  }
  offer('difficulty', named('difficulty').values);
  void offerPacks(game);
}

function refresh() {
  if (game?.tag !== fields.game.value) changeGame();
  for (const group of form.querySelectorAll('[data-kind]'))
    group.hidden = group.dataset.kind !== fields.kind.value;
  if (!chosenColours.has('accent')) fields.accent.value = game.accent;
  if (!chosenColours.has('surface')) fields.surface.value = PLAIN_SURFACE;
  find('#reset-colours').disabled = chosenColours.size === 0;
  const wrong = [fields.width, fields.height].find(({ validity }) => !validity.valid);
  find('#size-fault').textContent = wrong
    ? `The ${wrong.name} must be a whole number from ${wrong.min} to ${wrong.max}, so it is left out.`
    : '';
}

/** Calls `onChange` now and after each change. */
export function watchForm(onChange) {
  const changed = () => (refresh(), onChange());
  find('#games').append(...gameChoices());
  for (const place of form.querySelectorAll('[data-group]'))
    place.append(...inGroup(place.dataset.group).map(fieldFor));
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', ({ target }) => {
    if (target.type === 'color') chosenColours.add(target.name);
    changed();
  });
  find('#reset-colours').addEventListener('click', () => {
    chosenColours.clear();
    changed();
  });
  changed();
}

const filled = (...names) =>
  Object.fromEntries(names.map((name) => [name, fields[name].value.trim()]).filter(([, value]) => value));

/** The attributes that choose what is played. */
export function readOptions() {
  const byKind = {
    level: filled('level', 'seed'),
    daily: { daily: fields.daily.value },
    own: { puzzle: fields.puzzle.value.trim() },
  };
  const picked = (name) => readFields(form, [named(name)]);
  return { ...picked('pack'), ...byKind[fields.kind.value], ...picked('difficulty') };
}

/** The embed, in the form that snippets.js takes. */
export function readEmbed() {
  const size = ({ validity, valueAsNumber }) => (validity.valid && valueAsNumber) || undefined;
  const { accent, surface } = filled(...chosenColours);
  return {
    ...game,
    attributes: {
      ...readOptions(),
      ...readFields(form, inGroup('display', 'advanced')),
    },
    width: size(fields.width),
    height: size(fields.height),
    colours: {
      ...(accent && { accent, 'accent-text': textOn(accent) }),
      ...(surface && { surface, text: textOn(surface) }),
    },
  };
}
