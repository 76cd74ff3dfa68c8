// Crossings that the generator makes, from the easiest to past the last level, and the sandbox.
import assert from 'node:assert/strict';
import { startGame, type LooseOptions, type Recording } from 'arcade-elements/rules';
import { playOut, puzzleCase, winOf, type PuzzleCase } from './puzzle-case.js';

const GAME = 'bridge-builder';
const SANDBOX = { sandbox: true };

const PLAYED: LooseOptions[] = [
  ...[1, 5, 10, 15, 20, 25, 30, 35, 40].map((level) => ({ level, seed: `bridge ${level}` })),
  { seed: 'Straße 春' },
  { level: 42 },
  { daily: '2025-03-01' },
  { daily: '2028-02-29' },
  { level: 1, setup: SANDBOX },
  { level: 30, setup: SANDBOX },
  { level: 8, seed: 'sand', setup: SANDBOX },
  { puzzle: '{"span": 8, "budget": 4000, "materials": ["road", "wood"]}', setup: SANDBOX },
];

/** Only generated, which costs a third as much. */
const UNPLAYED: LooseOptions[] = [
  ...[3, 8, 13, 18, 23, 28, 33, 38].map((level) => ({ level, seed: 'autumn' })),
  ...[43, 1000].map((level) => ({ level })),
  ...['2026-12-31', '2027-06-15', '2030-01-01'].map((daily) => ({ daily })),
];

/** The design with every second beam but the road's left out. A collapse shows small changes in the arithmetic. */
async function lossOf(options: LooseOptions, win: Recording): Promise<Recording> {
  const moves = win.moves.flatMap((step) => ('move' in step ? [step.move] : []));
  const isKept = (move: unknown, index: number) => index % 2 === 0 || /road|test/.test(JSON.stringify(move));
  for (const design of [moves.filter(isKept), [moves[0], 'test']]) {
    const recording = playOut(await startGame(GAME, options), design);
    if (recording.status === 'lost') return recording;
  }
  assert.fail(`Nothing fell at ${JSON.stringify(options)}.`);
}

/** Every material and every kind of edit, at a cost that only the sandbox allows. */
async function extravagance(options: LooseOptions, win: Recording): Promise<Recording> {
  const game = await startGame(GAME, options);
  const edit = (...moves: unknown[]) => {
    for (const move of moves) assert.ok(game.move(move), JSON.stringify(move));
  };
  edit({ add: 'wood', from: [0, 0], to: [-2, 3] });
  game.restart();
  edit(
    { add: 'steel', from: [0, 0], to: [-3, 7] },
    { add: 'cable', from: [-3, 7], to: [-11, 15] },
    { add: 'cable', from: [-11, 15], to: [0, 0] },
    { add: 'wood', from: [-3, 7], to: [-1, 9] },
    { add: 'road', from: [-1, 9], to: [-1, 12] },
    { remove: 'node', at: [-1, 12] },
    { remove: 'beam', from: [-1, 9], to: [-3, 7] },
  );
  return playOut(
    game,
    win.moves.map((step) => 'move' in step && step.move),
  );
}

export async function recordGeneratedBridges(): Promise<Record<string, PuzzleCase>> {
  const cases: Record<string, PuzzleCase> = {};
  for (const options of PLAYED) {
    const win = await winOf(GAME, options);
    const recordings = [win, await lossOf(options, win)];
    if (options.setup) recordings.push(await extravagance(options, win));
    cases[JSON.stringify(options)] = await puzzleCase(GAME, options, recordings);
  }
  for (const options of UNPLAYED) cases[JSON.stringify(options)] = await puzzleCase(GAME, options, []);
  return cases;
}
