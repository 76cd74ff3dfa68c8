// What the reader does in each game.
import assert from 'node:assert/strict';
import { restoreGame } from 'arcade-elements/rules';
import type { Player } from '../../test/support/player.mjs';
import { begin, crashAfter, driveTo, playMoves, untilResults, win, type Attributes } from './page-play.js';
import type { ReaderDevice } from './reader-device.js';

const TWORDLE = 'twordle-game';
const EGGY = 'eggy-car';
const BRIDGE = 'bridge-builder';
/** For a buggy, a van, their upgrades and two landscapes, with some left over. */
const COINS_WANTED = 1200;

const LEVEL_GAMES = [
  { game: 'bird-sort', levels: 22, puzzles: ['xyzx/yzxy/zxyz//', 'ABAB/BABA/CDCD/DCDC//'] },
  {
    game: 'caterpillar-game',
    levels: 12,
    puzzles: ['Aaaa.|.##..|1....', '2#.#1/A#.#B/a#.#b/a...b/a...b/~...~'],
  },
  { game: BRIDGE, levels: 6, puzzles: ['{"span": 8}', '{“span”: 12, "vehicle": "truck"}'] },
] as const;

async function press(player: Player, ...actions: string[]): Promise<void> {
  for (const action of actions) await player.press(action);
}

async function goOn(player: Player): Promise<void> {
  await player.press('next');
  await player.untilStatus('playing');
}

/** Wastes moves, which costs stars. In a bridge it leaves a beam to be removed again, which fills the history. */
async function dawdle(player: Player, game: string, count: number): Promise<void> {
  if (game === BRIDGE) return playMoves(player, [{ add: 'road', from: [0, 0], to: [-2, 0] }]);
  const trial = await restoreGame(await player.call('save'));
  const moves: unknown[] = [];
  for (let turn = 0; moves.length < count && turn < 200; turn++) {
    const move = game === 'bird-sort' ? [turn % 5, Math.floor(turn / 5 + 1) % 7] : crawl(trial.state, turn);
    if (!trial.move(move)) continue;
    if (trial.status === 'playing' && trial.solution()) moves.push(move);
    else trial.undo();
  }
  await playMoves(player, moves);
}

function crawl(state: Record<string, unknown>, turn: number): object {
  const { body } = (state.caterpillars as { body: [number, number][] }[])[0]!;
  const end = turn % 8 < 4 ? 'head' : 'tail';
  const [x, y] = body.at(end === 'head' ? 0 : -1) ?? [0, 0];
  return { caterpillar: 0, end, to: [x + [1, 0, -1, 0][turn % 4]!, y + [0, 1, 0, -1][turn % 4]!] };
}

async function leaveHalfDone(device: ReaderDevice, game: string, attributes: Attributes): Promise<void> {
  const player = await device.open(game, attributes);
  await begin(player);
  await device.leave(player, attributes);
}

/** Wins the first levels in a plain embed, some of them badly, and leaves the next unfinished. */
async function climb(device: ReaderDevice, game: string, levels: number, attributes: Attributes = {}) {
  const player = await device.open(game, attributes);
  for (let level = 1; level <= levels; level++) {
    if (level % 3 !== 1) await dawdle(player, game, level % 3 ? 3 : 14);
    await win(player);
    await goOn(player);
  }
  await begin(player, 0.3);
  await player.call('restart');
  await player.call('hint');
  await begin(player);
  await device.leave(player, attributes);
  await device.leave(player, { ...attributes, level: levels + 1 });
}

export async function setSwitches(device: ReaderDevice): Promise<void> {
  const player = await device.open('bird-sort');
  await press(player, 'menu', 'settings', 'music', 'effects', 'vibration', 'colourAids', 'motion', 'follow');
}

export async function playLevelGames(device: ReaderDevice): Promise<void> {
  for (const { game, levels, puzzles } of LEVEL_GAMES) {
    await climb(device, game, levels);
    await device.win(game, { level: 30 });
    await device.win(game, { level: 4, seed: 'Straße 春' });
    await device.win(game, { puzzle: puzzles[0] });
    const daily = await device.win(game, { daily: '' });
    // A bridge comes back on the drawing board.
    if (game === BRIDGE) await daily.press('again');
    await device.leave(daily, { daily: '' });
    await leaveHalfDone(device, game, { level: 9, seed: 'tea: 50%' });
    await leaveHalfDone(device, game, { daily: '2025-03-07' });
    await leaveHalfDone(device, game, { puzzle: puzzles[1] });
  }
  await climb(device, 'bird-sort', 3, { storage: 'Class 4/b' });

  for (const level of [2, 30]) await device.leave(await device.open(BRIDGE, { level }), { level });
  const player = await device.open(BRIDGE, { level: 2 });
  await press(player, 'menu', 'sandbox', 'toggle-sandbox');
  await playMoves(player, [{ add: 'cable', from: [0, 0], to: [6, 14] }]);
  await device.leave(player, { level: 2 }, 'sandbox');
  // The sandbox has become the reader's place, so they go back to their level.
  await press(await device.open(BRIDGE), 'menu', 'levels', 'level-7');
}

export async function playTwordle(device: ReaderDevice): Promise<void> {
  const misses = ['aahed', 'zoeae', 'qophs', 'xysti', 'vozhd', 'fjeld', 'crwth'];
  await device.leave(await device.open(TWORDLE, { daily: '' }), { daily: '', difficulty: 'normal' });
  await device.win(TWORDLE, { puzzle: 'bride, groom' }, ['crane']);
  await device.win(TWORDLE, { seed: 'spring', difficulty: 'hard' });
  const lost = await device.open(TWORDLE, { seed: 'bad luck' });
  await playMoves(lost, misses);
  await untilResults(lost);
  await leaveHalfDone(device, TWORDLE, { puzzle: 'heron, egret' });

  const climber = await device.open(TWORDLE);
  for (let level = 1; level <= 8; level++) {
    await playMoves(climber, misses.slice(0, level % 6));
    await win(climber);
    await goOn(climber);
  }
  // Each keeps the difficulty that the menu gave it, with no attribute to say so.
  const easy = await device.open(TWORDLE, { seed: 'tea' });
  await press(easy, 'menu', 'difficulty', 'easy', 'letter-hint', 'letter-hint');
  await playMoves(easy, ['crane']);
  await device.leave(easy, { seed: 'tea' });
  const hard = await device.open(TWORDLE);
  await press(hard, 'menu', 'levels', 'level-9', 'menu', 'difficulty', 'hard');
  await begin(hard);
  await device.leave(hard, {});
  await device.leave(await device.open(TWORDLE, { level: 9 }), { level: 9 });
}

export async function playEggyCar(device: ReaderDevice): Promise<void> {
  await crashAfter(await device.open(EGGY), 300);
  await crashAfter(await device.open(EGGY, { daily: '2025-03-07' }), 100);
  for (let [coins, road] = [0, 1]; coins < COINS_WANTED; road++) {
    const player = await device.open(EGGY, { seed: `road ${road}` });
    await crashAfter(player, 1500);
    coins += (await player.state()).coins;
  }
  const daily = await device.open(EGGY, { daily: '' });
  await driveTo(daily, 50);
  await device.leave(daily, { daily: '' });

  const player = await device.open(EGGY);
  await press(player, 'open-garage', 'grip', 'van', 'buy', 'holder');
  await press(player, 'buggy', 'buy', 'engine', 'suspension', 'suspension', 'holder', 'drive');
  await press(player, 'open-levels', 'level-3');
  await press(player, 'open-levels', 'level-2');
  await crashAfter(player, 80);
  await player.press('again');
  await player.untilStatus('playing');
  await driveTo(player, 60);
  const { build, speed, ending } = await player.state();
  assert.ok(build.vehicle === 'buggy' && speed > 1 && !ending, 'The run is left in motion.');
  await device.leave(player, {});
  await device.leave(player, { level: 2 });
}
