// Links from the Share button of a real page, each with the post that it leads to and what it opens there.
import assert from 'node:assert/strict';
import { followLink } from '../../test/compatibility/links.mjs';
import { newDevice, onDay } from '../../test/compatibility/visit.mjs';
import { driveTo } from '../../test/scenes/eggy-car.mjs';
import { launchSite, tagHtml } from '../../test/support/browser.mjs';
import { Player } from '../../test/support/player.mjs';
import {
  begin,
  crashAfter,
  manualFrames,
  playMoves,
  untilResults,
  win,
  type Attributes,
} from './page-play.js';
import { winOf } from './puzzle-case.js';

type Site = Awaited<ReturnType<typeof launchSite>>;

interface Sharing {
  readonly game: string;
  /** What the sharer's embed is set to. The post that the link leads to has `embeds` alone. */
  readonly attributes: Attributes;
  /** The post's embeds, of which the last is shared. */
  readonly embeds?: readonly Attributes[];
  readonly play?: (player: Player) => Promise<unknown>;
  /** As in a browser without `CompressionStream`, where even a long link has the `j` form. */
  readonly plain?: boolean;
  readonly query?: string;
}

const DAY_SHARED = '2025-03-10';
const SEED = 'Straße 春 🐛?&';
const PUZZLES: Record<string, string | undefined> = {
  'bird-sort': 'xyzx/yzxy/zxyz//',
  'caterpillar-game': '2#.#1/A#.#B/a#.#b/a...b/a...b/~...~',
  'twordle-game': 'bride, groom',
  'bridge-builder':
    '{"span": 16, "vehicle": "truck", "budget": 7000, "anchors": [[0, -3], [16, -3]], "zones": [[5, -7, 11, -2]]}',
  'eggy-car': undefined,
};

async function buildWithSecondThoughts(player: Player): Promise<void> {
  await begin(player, 0.3);
  await player.call('restart');
  await begin(player, 0.8);
  const stub = { from: [0, 0], to: [-1, 1] };
  await playMoves(player, [
    { add: 'road', ...stub },
    { remove: 'beam', ...stub },
  ]);
}

/** A drag's steps are undone together, which no method does: so they come from a recording. */
async function buildInGroups(player: Player): Promise<void> {
  const recording = await winOf('bridge-builder', { level: 4 });
  const moves = recording.moves.slice(0, -1).map((step, index) => ({ ...step, group: index >> 1 }));
  await player.call('restore', { ...recording, moves, tick: 0, status: 'playing' });
}

async function driveBuggy(player: Player): Promise<void> {
  await player.call(
    'restore',
    await driveTo(90, { level: 2, seed: 'race', setup: { vehicle: 'buggy', grip: 2 } }),
  );
  await player.call('resume');
  await playMoves(player, ['gas']);
  await untilResults(player);
}

const SHARINGS: Record<string, Sharing> = {
  ...Object.fromEntries(
    Object.entries(PUZZLES).flatMap(([game, puzzle]) => [
      [`${game}, a level`, { game, attributes: { level: 3 } }],
      [`${game}, a seed`, { game, attributes: { level: 2, seed: SEED } }],
      [`${game}, a daily`, { game, attributes: { daily: '' } }],
      ...(puzzle ? [[`${game}, an author's puzzle`, { game, attributes: { puzzle } }]] : []),
    ]),
  ),
  'bird-sort, won, in the second of its kind, beside other parameters': {
    game: 'bird-sort',
    attributes: { level: 5 },
    embeds: [{ level: 2 }, { level: 4 }],
    query: '?p=12&q=a%20b+c',
    play: win,
  },
  'caterpillar-game, by an awkward id': {
    game: 'caterpillar-game',
    attributes: { level: 9 },
    embeds: [{}, { id: 'jardin~d’été.2' }],
  },
  'twordle-game, hard': { game: 'twordle-game', attributes: { level: 9, difficulty: 'hard' } },
  'twordle-game, an easy daily, won': {
    game: 'twordle-game',
    attributes: { daily: '', difficulty: 'easy' },
    play: win,
  },
  'eggy-car, a ghost': {
    game: 'eggy-car',
    attributes: { seed: 'race' },
    play: (one) => crashAfter(one, 150),
  },
  'eggy-car, a ghost in a buggy, not deflated': {
    game: 'eggy-car',
    attributes: {},
    play: driveBuggy,
    plain: true,
  },
  'bridge-builder, a winning bridge': { game: 'bridge-builder', attributes: { level: 12 }, play: win },
  'bridge-builder, a bridge with undo groups, not deflated': {
    game: 'bridge-builder',
    attributes: {},
    play: buildInGroups,
    plain: true,
  },
  'bridge-builder, a bridge with a restart, by id': {
    game: 'bridge-builder',
    attributes: { level: 6, seed: 'spring' },
    embeds: [{ level: 2 }, { id: 'gorge' }],
    play: buildWithSecondThoughts,
  },
  'bridge-builder, a sandbox, in the second of its kind': {
    game: 'bridge-builder',
    attributes: { level: 2 },
    embeds: [{}, {}],
    async play(player) {
      for (const action of ['menu', 'sandbox', 'toggle-sandbox']) await player.press(action);
      await playMoves(player, [{ add: 'cable', from: [0, 0], to: [-6, 14] }]);
    },
  },
};

const postOf = (game: string, embeds: readonly Attributes[]) =>
  embeds.map((attributes) => tagHtml(game, { ...attributes, muted: '' })).join('');

/** Gives the link's query. */
async function share(site: Site, { game, attributes, embeds = [{}], play, plain, query }: Sharing) {
  const page = await site.open(postOf(game, embeds.with(-1, { ...embeds.at(-1), ...attributes })), {
    query,
    ...{ width: 400, height: 1200, rasterise: false, timezoneId: 'UTC' },
    permissions: ['clipboard-read', 'clipboard-write'],
    init: [onDay(DAY_SHARED), manualFrames, plain ? 'delete window.CompressionStream' : ''],
  } as object);
  const player = new Player(page, `${game} >> nth=-1`);
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await player.pressPlay();
  await play?.(player);
  if ((await player.find('[data-dialog=results]').count()) === 0) await player.press('menu');
  await player.press('share');
  await player.until(() => navigator.clipboard.readText());
  const text = await page.evaluate(() => navigator.clipboard.readText());
  const shared = await player.call('save');
  await page.context().close();
  return { query: new URL(text.split('\n').at(-1)!).search, shared };
}

export async function recordLinks(): Promise<object> {
  const site = await launchSite();
  const device = await newDevice(site);
  const links: Record<string, object> = {};
  for (const [name, sharing] of Object.entries(SHARINGS)) {
    const { query, shared } = await share(site, sharing);
    const link = { game: sharing.game, post: postOf(sharing.game, sharing.embeds ?? [{}]), query };
    const seen = await followLink(site, device, link);
    // A friend drives their own car.
    if (sharing.game === 'eggy-car') delete shared.options.setup;
    assert.deepEqual(seen.embeds.at(-1)!.options, shared.options, name);
    assert.deepEqual(seen.errors, [], name);
    links[name] = { ...link, seen };
  }
  assert.deepEqual(await site.closePages(), []);
  await site.close();
  return links;
}
