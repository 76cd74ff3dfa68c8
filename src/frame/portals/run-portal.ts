import type { ArcadeElement } from '../../element/arcade-element.js';
import type { ArcadeHost } from '../../api/host.js';
import { preparePage } from '../page.js';
import { AdBreaks } from './ad-breaks.js';
import type { Adapter, Portal } from './portal.js';

/** How long the poster waits for an SDK. One that comes later is still used, except for the saves. */
const SDK_WAIT_MS = 10_000;

/** Runs the one game of a zip's index.html, and keeps a portal told of it. */
export async function runPortal(adapter?: Adapter): Promise<void> {
  const element = document.querySelector<ArcadeElement>('.game')!;
  // A link would lead out of the portal, to an address that it may change.
  const host: ArcadeHost = (element.host = { sharing: element.hasAttribute('share-url') });
  preparePage();
  if (adapter) {
    // A press of Play would load the game before the portal has given it its saves.
    const holdBack = (event: Event) => event.stopPropagation();
    element.addEventListener('click', holdBack, true);
    const patience = new Promise((resolve) => setTimeout(resolve, SDK_WAIT_MS));
    await Promise.race([connect(adapter, element, host), patience]);
    element.removeEventListener('click', holdBack, true);
  }
  element.loading = 'eager';
}

async function connect(adapter: Adapter, element: ArcadeElement, host: ArcadeHost): Promise<void> {
  let portal: Portal | undefined;
  const game = { loaded: false, playing: false };
  const told = { ...game };
  const ads = new AdBreaks(element, () => game.playing);

  const update = (news: Partial<typeof game>) => {
    const { loaded, playing } = Object.assign(game, news);
    if (!portal || !loaded) return;
    if (!told.loaded) safely(() => portal!.loaded?.());
    if (told.playing !== playing) safely(() => portal!.playing?.(playing));
    Object.assign(told, game);
  };
  const on = (name: string, listener: (detail: Record<string, unknown>) => void) =>
    element.addEventListener(`game-${name}`, (event) => listener((event as CustomEvent).detail));
  // The game is all that the page is for, so it has the keys from the start, and again after an ad took them.
  const takeKeys = () =>
    setTimeout(() => element.matches(':focus-within') || element.focus({ preventScroll: true }));

  on('ready', () => update({ loaded: true }));
  on('start', () => update({ playing: true }));
  on('resume', () => update({ playing: true }));
  on('move', () => element.status === 'playing' && update({ playing: true }));
  on('pause', ({ reason }) => (reason === 'away' && portal?.tracksFocus) || update({ playing: false }));
  on('end', ({ outcome }) => {
    update({ playing: false });
    if (outcome === 'won') safely(() => portal?.won?.());
  });
  for (const name of ['ready', 'start', 'resume']) on(name, takeKeys);

  try {
    portal = await adapter(ads);
  } catch (error) {
    console.warn(`The game plays without the portal's SDK. ${error}`);
    return;
  }
  const { storage, ...rest } = portal.host ?? {};
  // A game that is under way must go on saving where it has read from.
  Object.assign(host, rest, element.status === 'idle' && { storage });
  host.betweenGames = () => {
    update({ playing: false });
    return ads.take(() => portal.showAd());
  };
  update({});
}

function safely(call: () => void): void {
  try {
    call();
  } catch (error) {
    console.warn(`The portal's SDK failed. ${error}`);
  }
}
