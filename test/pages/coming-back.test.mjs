// A reader's place, through posts, links, tabs and later days.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tapMoves } from '../scenes/bird-sort.mjs';
import { type } from '../scenes/twordle-game.mjs';
import { Player } from '../support/player.mjs';
import {
  newReader,
  optionsOf,
  playMoves,
  pressAll,
  reload,
  shareLines,
  textOf,
  untilOption,
  win,
} from '../support/reader.mjs';
import { useSite } from '../support/site.mjs';

const site = useSite();
const [BIRDS, BRIDGE, EGGY, TWORDLE] = ['bird-sort', 'bridge-builder', 'eggy-car', 'twordle-game'];
const road = (x) => ({ add: 'road', from: [x, 0], to: [x + 2, 0] });

async function friendsLink(tag, attributes, moves = []) {
  const friend = await (await newReader(site)).play(tag, attributes);
  await playMoves(friend, moves);
  await friend.press('menu');
  const link = (await shareLines(friend)).at(-1);
  await friend.page.close();
  return link;
}

test('winning a post’s level or a friend’s, and going on, leaves the reader’s place alone', async () => {
  const link = await friendsLink(BIRDS, { level: 1 });
  const reader = await newReader(site, {
    stored: { 'bird-sort::progress': { level: 151, bests: {}, inHand: [] } },
  });
  for (const open of [() => reader.play(BIRDS, { level: 2 }), () => reader.follow(link, BIRDS)]) {
    const player = await open();
    const { level } = await optionsOf(player);
    await win(player);
    await player.press('next');
    await untilOption(player, 'level', level + 1);
    await player.press('menu');
    assert.match(await textOf(player, '.ways'), new RegExp(`Back to Level ${level} Your place: Level 151`));
    await player.page.close();
  }
  assert.equal((await optionsOf(await reader.play(BIRDS))).level, 151);
});

test('a post whose level is won says so after a reload, and leads on and back', async () => {
  const player = await (await newReader(site)).play(BIRDS, { level: 12 });
  await win(player);
  const score = await player.get('score');
  await player.press('next');
  await untilOption(player, 'level', 13);
  await player.call('move', (await player.solution())[0]);
  const state = await player.state();

  await reload(player);
  await player.untilDialog('welcome');
  assert.match(
    await textOf(player, '.dialog'),
    new RegExp(`^Level 12 ${score} moves .*already won.* Go on to Level 13`),
  );
  assert.deepEqual(await player.accessibilityFaults(), []);
  await player.press('next');
  await untilOption(player, 'level', 13);
  assert.deepEqual(await player.state(), state);
  await pressAll(player, 'menu', 'go-page');
  await untilOption(player, 'level', 12);
});

test('two embeds of one puzzle share one game', async () => {
  const tag = (id) => `<${BIRDS} id="${id}" level="3" muted></${BIRDS}>`;
  const page = await (await newReader(site)).open(tag('one') + tag('two'));
  const [one, two] = ['#one', '#two'].map((id) => new Player(page, id));
  await two.pressPlay();
  await one.pressPlay();
  const [first, second] = await one.solution();
  await tapMoves(one, [first]);
  await two.element.scrollIntoViewIfNeeded();
  await two.press('resume');
  await two.until((element) => element.score === 1 && element.status === 'playing');
  await tapMoves(two, [second]);
  await one.call('resume');
  assert.deepEqual([await one.get('score'), await one.state()], [2, await two.state()]);
});

test('a daily that was won in one tab is not replaced from another', async () => {
  const reader = await newReader(site);
  const stale = await reader.play(TWORDLE, { daily: '' });
  await stale.call('move', 'crane');
  const other = await reader.play(TWORDLE, { daily: '' });
  await win(other);
  const state = await other.state();
  assert.equal(state.guesses.length, 3);
  await stale.page.bringToFront();
  assert.equal(await stale.call('move', 'moist'), false);
  await stale.untilDialog('results');
  await reload(stale);
  assert.deepEqual([await stale.get('status'), await stale.state()], ['won', state]);
});

test('a Twordle from a link is saved and counted', async () => {
  const link = await friendsLink(TWORDLE, { seed: 'gift' });
  const reader = await newReader(site);
  const player = await reader.follow(link, TWORDLE);
  await type(player, 'crane');
  await player.until((element) => element.score === 1);
  await reload(player);
  assert.deepEqual((await player.state()).guesses, ['crane']);
  await win(player);
  const { wins, losses } = await reader.stored(`${TWORDLE}::data`);
  assert.deepEqual([wins[3], losses], [1, 0]);
});

test('a friend’s bridge is kept with the reader’s changes, and replaces their own only after asking', async () => {
  const link = await friendsLink(BRIDGE, { level: 1 }, [road(0), road(2)]);
  const reader = await newReader(site);
  const untilBeams = (player, count) =>
    player.until((element, wanted) => element.state.beams.length === wanted, count);
  const own = await reader.play(BRIDGE, { level: 1 });
  await own.call('move', road(0));
  await own.page.close();

  const player = await reader.follow(link, BRIDGE);
  assert.match(await textOf(player, '.toast'), /shared with you/);
  await player.call('move', road(4));
  await reload(player);
  await untilBeams(player, 3);
  await pressAll(player, 'menu', 'go-own');
  await untilBeams(player, 1);
  await pressAll(player, 'menu', 'go-shared');
  await untilBeams(player, 3);
  await pressAll(player, 'menu', 'keep-shared');
  await player.untilDialog('question');
  assert.deepEqual(await player.accessibilityFaults(), []);
  await player.press('confirm');
  await untilBeams(await reader.play(BRIDGE, { level: 1 }), 3);
});

test('a daily left open overnight gives way if untouched, and offers today’s if finished', async () => {
  const reader = await newReader(site, { day: '2027-03-01' });
  const player = await reader.play(TWORDLE, { daily: '' });
  await player.call('pause');
  await reader.setDay('2027-03-02');
  await player.press('resume');
  await untilOption(player, 'daily', '2027-03-02');

  await win(player);
  await reader.setDay('2027-03-03');
  await player.page.evaluate(() => dispatchEvent(new Event('focus')));
  await player.find('[data-action=next]').filter({ hasText: 'Today’s puzzle' }).waitFor();
  await player.press('again');
  await player.untilStatus('playing');
  await win(player);
  await player.press('next');
  await untilOption(player, 'daily', '2027-03-03');

  await player.call('move', 'crane');
  await reader.setDay('2027-03-04');
  await reload(player);
  await untilOption(player, 'daily', '2027-03-04');
  await pressAll(player, 'menu', 'go-yesterday');
  await untilOption(player, 'daily', '2027-03-03');
  assert.deepEqual((await player.state()).guesses, ['crane']);
});

test('a plain embed goes back to the reader’s own game, in their own car, once its daily is old', async () => {
  const garage = [{ vehicle: 'buggy', engine: 1, suspension: 0, grip: 0, holder: 0 }];
  const reader = await newReader(site, {
    stored: { 'eggy-car::data': { coins: 5, vehicle: 'buggy', garage } },
  });
  const player = await reader.play(EGGY);
  await pressAll(player, 'menu', 'daily');
  await untilOption(player, 'daily', '2027-03-01');
  await reload(player);
  assert.equal((await optionsOf(player)).daily, '2027-03-01');
  await reader.setDay('2027-03-05');
  await reload(player);
  assert.deepEqual(await optionsOf(player), { level: 1, setup: { vehicle: 'buggy', engine: 1 } });
});

test('restoring a finished recording leaves the reader’s own game and results alone', async () => {
  const other = await (await newReader(site)).play(BIRDS, { level: 3 });
  await win(other);
  const reader = await newReader(site);
  const player = await reader.play(BIRDS, { level: 3 });
  await player.call('move', (await player.solution())[0]);
  const state = await player.state();
  await player.call('restore', await other.call('save'));
  assert.equal(await player.get('status'), 'won');
  await reload(player);
  assert.deepEqual([await player.state(), (await reader.stored(`${BIRDS}::progress`)).bests], [state, {}]);
});
