// Eggy Car: every landscape to beyond where its features stop growing, and every upgrade of every vehicle.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { startGame, type HeadlessGame, type LooseOptions } from 'arcade-elements/rules';
import { drive, findWayThrough, lookAhead, startRun } from '../eggy-car/drivers.mjs';
import { puzzleCase, type PuzzleCase } from './puzzle-case.js';

const GAME = 'eggy-car';
const VEHICLES = ['pickup', 'buggy', 'van', 'tractor', 'monster'];
const UPGRADES = ['engine', 'suspension', 'grip', 'holder'];
/** Features grow until 2,400 m. Seven stretches more is a whole deck of them at full size. */
const FAR_M = 2850;
const NEAR_M = 40;
const MOST_SEEDS = 30;

const LONG_DRIVES: LooseOptions[] = [
  { level: 1 },
  { level: 2, setup: { vehicle: 'buggy', engine: 1, suspension: 4, grip: 2, holder: 4 } },
  { level: 3, setup: { vehicle: 'tractor', engine: 2, suspension: 3, grip: 4, holder: 3 } },
  { level: 4, setup: { vehicle: 'monster', engine: 4, suspension: 4, grip: 4, holder: 4 } },
];

interface Press {
  readonly move: string;
  readonly tick: number;
}

/** Presses the pedals on the built rules, and then holds the gas until the run ends. */
async function play(options: LooseOptions, presses: readonly Press[]): Promise<HeadlessGame> {
  const game = await startGame(GAME, options);
  let ticks = 0;
  for (const { move, tick } of [...presses, { move: 'gas', tick: presses.at(-1)!.tick + 1 }]) {
    for (; ticks < tick && game.ticking; ticks++) game.tick();
    if (move !== game.state.pedal) game.move(move);
  }
  while (game.ticking) game.tick();
  return game;
}

/** The case of the first seed on which `attempt` gives a drive. */
async function onSomeSeed(
  chosen: LooseOptions,
  attempt: (options: LooseOptions) => Promise<HeadlessGame | undefined>,
): Promise<PuzzleCase> {
  for (let count = 1; count <= MOST_SEEDS; count++) {
    const options = { ...chosen, seed: `road ${count}` };
    const game = await attempt(options);
    if (game) return puzzleCase(GAME, options, [game.save()]);
  }
  assert.fail(`No seed suits ${JSON.stringify(chosen)}.`);
}

async function longDrive(options: LooseOptions): Promise<HeadlessGame | undefined> {
  const { reachedM, presses } = findWayThrough(options, FAR_M);
  if (reachedM < FAR_M) return undefined;
  const game = await play(options, presses);
  assert.ok(game.score >= FAR_M - 1, 'The built rules drive as the source does.');
  return game;
}

/** A drive that would end otherwise with one level less of any upgrade that is fitted. */
async function shortDrive(options: LooseOptions): Promise<HeadlessGame | undefined> {
  const presses: Press[] = [];
  drive(startRun(options), lookAhead, NEAR_M, presses);
  const game = await play(options, presses);
  const endOf = ({ state }: HeadlessGame) => [state.car, state.egg];
  for (const upgrade of UPGRADES.filter((name) => options.setup?.[name])) {
    const setup = { ...options.setup, [upgrade]: Number(options.setup![upgrade]) - 1 };
    if (isDeepStrictEqual(endOf(await play({ ...options, setup }, presses)), endOf(game))) return undefined;
  }
  return game;
}

export async function recordDrives(): Promise<Record<string, PuzzleCase>> {
  const cases: Record<string, PuzzleCase> = {};
  for (const options of LONG_DRIVES) {
    cases[`level ${options.level}, far`] = await onSomeSeed(options, longDrive);
  }
  for (const [row, vehicle] of VEHICLES.entries()) {
    // From stock to the top, and then mixed, so that no two upgrades can change places unseen.
    const builds = [0, 1, 2, 3, 4].map((step) => UPGRADES.map(() => step));
    builds.push(UPGRADES.map((_, column) => ((row + column) % 4) + 1));
    for (const [index, steps] of builds.entries()) {
      const setup = { vehicle, ...Object.fromEntries(UPGRADES.map((name, column) => [name, steps[column]])) };
      const level = ((row + index) % 4) + 1;
      cases[`${vehicle} ${steps.join('')}`] = await onSomeSeed({ level, setup }, shortDrive);
    }
  }
  // A daily drops the setup, and levels past the fourth go round the landscapes again.
  for (const options of [{ daily: '2025-03-01', setup: { vehicle: 'van' } }, { level: 7 }]) {
    const game = await play(options, [{ move: 'gas', tick: 0 }]);
    cases[JSON.stringify(options)] = await puzzleCase(GAME, options, [game.save()]);
  }
  return cases;
}
