import type { AttributeName } from '../api/attributes.js';
import { quote } from '../core/json.js';
import { unwrap } from '../core/typed-text.js';
import { GAMES, type GameEntry } from '../games/registry.js';
import { ATTRIBUTE_NAMES } from './protocol.js';

const NAMES = [...ATTRIBUTE_NAMES, 'game', 'id', 'arcade'] as const;
/** Other software's parameters, though they are one slip from ours. */
const OTHERS = ['back'];
type Name = (typeof NAMES)[number];

export interface Fault {
  readonly attribute: string;
  readonly value: string | null;
  readonly message: string;
}

export interface Parameters {
  /** Always one of the registry's, so no text from the address reaches a script's `src`. */
  readonly game: GameEntry | Fault;
  readonly id?: string;
  readonly attributes: Partial<Record<AttributeName, string>>;
  readonly faults: Fault[];
}

const letters = (text: string) => text.toLowerCase().replace(/[^a-z0-9]/g, '');

/** Reads embed.html's query as people type and editors mangle it. Others' parameters, like `utm_source`, are let be. */
export function readParameters(search: string, allowedScores: readonly string[]): Parameters {
  const values: Partial<Record<Name, string>> = {};
  const faults: Fault[] = [];
  // An editor that escapes an address twice leaves "&amp;" or "&#038;" between its parameters.
  for (const [typed, value] of new URLSearchParams(search.replace(/&(amp;|#0*38;)+/g, '&'))) {
    const name = NAMES.find((known) => letters(known) === letters(typed));
    const meant = NAMES.find((known) => known !== 'id' && isOneSlipFrom(letters(known), letters(typed)));
    if (name) values[name] = value;
    else if (meant && !OTHERS.includes(letters(typed))) {
      const message = `There is no parameter called ${quote(typed)}. Did you mean ${meant}?`;
      faults.push({ attribute: typed, value, message });
    }
  }
  const { game, id, ...attributes } = values;
  delete attributes.arcade;
  const refusal = whyNotAllowed(attributes.scores, allowedScores);
  if (refusal) {
    faults.push({ attribute: 'scores', value: attributes.scores!, message: refusal });
    delete attributes.scores;
  }
  return { game: findGame(game), id: id && unwrap(id), attributes, faults };
}

/** Why scores may not be sent to this address, or undefined if they may. */
export function whyNotAllowed(scores: string | undefined, allowed: readonly string[]): string | undefined {
  if (!unwrap(scores ?? '')) return undefined;
  const wanted = serverOf(scores!);
  if (wanted && allowed.some((address) => serverOf(address) === wanted)) return undefined;
  return `scores is ${quote(scores)}, but must be a server listed under arcade-allowed-scores in embed.html. Scores stay on this device.`;
}

function serverOf(address: string): string | undefined {
  try {
    return new URL(unwrap(address), location.href).href.replace(/\/+$/, '');
  } catch {
    return undefined;
  }
}

function findGame(name: string | undefined): GameEntry | Fault {
  const wanted = unwrap(name ?? '')
    .toLowerCase()
    .replace(/[\s_\u2010-\u2013]+/g, '-');
  const game = GAMES.find(({ tag, title }) => [tag, title.toLowerCase().replace(/ /g, '-')].includes(wanted));
  const cause = wanted
    ? `There is no game called ${quote(name)}.`
    : `This address names no game. Add one, as in embed.html?game=${GAMES[0].tag}.`;
  const message = `${cause} The games are ${GAMES.map(({ tag }) => tag).join(', ')}.`;
  return game ?? { attribute: 'game', value: name ?? null, message };
}

/** One letter added, dropped or changed, or two neighbours swapped. */
function isOneSlipFrom(word: string, typed: string): boolean {
  let same = 0;
  while (same < word.length && word[same] === typed[same]) same++;
  const [a, b] = [word.slice(same), typed.slice(same)];
  const swapped = `${a[1]}${a[0]}${a.slice(2)}`;
  return a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || swapped === b;
}

/**
 * The shared link that the reader followed. It is in the frame's own address or, where the iframe's
 * `referrerpolicy` lets the query through, in that of the page around it.
 */
export function findLink(...addresses: string[]): string | undefined {
  const links = addresses.filter(Boolean).map((address) => new URL(address).searchParams.get('arcade'));
  return links.find(Boolean) ?? undefined;
}
