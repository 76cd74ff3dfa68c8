import type { Search } from '../../../core/search.js';
import { CLASSIC_BOARDS } from './boards.js';
import { GRASS, MAX_LENGTH, MIN_LENGTH, pointsOf, toCell } from './grid.js';
import type { Body, Cell, Puzzle } from './grid.js';
import { HOME, Maze, type Drag } from './maze.js';
import { Poses } from './poses.js';

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const MOST_CATERPILLARS = 9;

/**
 * Makes the next choice of a level. When packing, `wanted` finds the right option in the level being packed; when
 * unpacking, it is never called. Both directions thus share one description of the format.
 */
export type Choose = <T>(options: readonly T[], wanted: (level: Packable, option: T) => boolean) => T;

export interface Packable extends Puzzle {
  readonly drags: readonly Drag[];
}

/** A level with its solution as a series of choices among what is still possible: about 20 bytes. */
export function* chooseLevel(choose: Choose): Search<Puzzle> {
  const range = (from: number, to: number) =>
    Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const board = choose(CLASSIC_BOARDS, (level, option) => level.board === option);
  const poses = yield* Poses.on(board);
  const everyone = range(
    0,
    choose(range(1, MOST_CATERPILLARS), (level, count) => level.bodies.length === count) - 1,
  );

  let free = pointsOf(board, GRASS).map(toCell);
  const cocoons: Cell[] = [];
  const bodies = everyone.map((who): Body => {
    const length = choose(
      range(MIN_LENGTH, MAX_LENGTH),
      (level, option) => level.bodies[who]!.length === option,
    );
    const fitting = poses.bodies.filter(
      (body) => body.length === length && body.every((cell) => free.includes(cell)),
    );
    const body = choose(
      fitting.flatMap((body) => [body, [...body].reverse()]),
      (level, option) => `${level.bodies[who]}` === `${option}`,
    );
    free = free.filter((cell) => !body.includes(cell));
    return body;
  });
  for (const who of everyone) {
    const unused = free.filter((cell) => !cocoons.includes(cell));
    cocoons.push(choose(unused, (level, cell) => level.cocoons[who] === cell));
  }
  yield;

  // Every drag takes the shortest way to where it ends, so only that pose is stored.
  const maze = new Maze(poses, cocoons);
  const drags: Drag[] = [];
  for (let position = maze.positionOf(bodies); position.some((pose) => pose !== HOME);) {
    const wanted = (level: Packable) => level.drags[drags.length]!;
    const movers = everyone.filter((who) => position[who] !== HOME && who !== drags.at(-1)?.who);
    const able = movers.filter((who) => maze.flood(position, who) || maze.reachedCount > 1);
    const who = choose(able, (level, option) => wanted(level).who === option);
    const last = (level: Packable) => wanted(level).path.at(-1)!;
    const goesHome =
      maze.flood(position, who) &&
      choose([true, false], (level, yes) => yes === (maze.stepsHome(who)[last(level)] === 0));
    const ends = [...maze.reached.subarray(goesHome ? maze.reachedCount - 1 : 1, maze.reachedCount)];
    const drag = {
      who,
      path: maze.pathTo(choose(ends, (level, pose) => goesHome || last(level) === pose)),
    };
    drags.push(drag);
    position = maze.after(position, drag);
    if (maze.tired) yield;
  }
  return { board, bodies, cocoons, solution: maze.toMoves(bodies, drags) };
}

/** The code is one number, in which each choice is a digit whose base is the number of its options. */
export function unpackLevel(code: string): Search<Puzzle> {
  let number = [...code].reduce((sum, digit) => sum * 64n + BigInt(DIGITS.indexOf(digit)), 0n);
  return chooseLevel((options) => {
    const base = BigInt(options.length);
    const option = options[Number(number % base)]!;
    number /= base;
    return option;
  });
}
