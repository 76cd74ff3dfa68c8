import assert from 'node:assert/strict';
import * as rules from 'arcade-elements/rules';
import type { HeadlessGame, LooseOptions, Recording } from 'arcade-elements/rules';
import { fieldsOf } from '../../test/compatibility/cases.mjs';
import { observePuzzle } from '../../test/compatibility/observe.mjs';

export interface PuzzleCase {
  readonly game: string;
  readonly typed: LooseOptions;
  readonly recordings: readonly Recording[];
  readonly seen: unknown;
}

/** Some options and games played with them, with what this build makes of both. */
export async function puzzleCase(
  game: string,
  typed: LooseOptions,
  recordings: Recording[],
): Promise<PuzzleCase> {
  const given = { game, typed, recordings };
  return { ...given, seen: await observePuzzle(rules, { ...given, fields: fieldsOf(game) }) };
}

/** Plays the moves that are legal, and lets any physics run to its end. */
export function playOut(game: HeadlessGame, moves: readonly unknown[]): Recording {
  for (const move of moves) game.move(move);
  while (game.ticking) game.tick();
  return game.save();
}

export async function winOf(tag: string, options: LooseOptions): Promise<Recording> {
  const game = await rules.startGame(tag, options);
  const recording = playOut(game, game.solution() ?? []);
  assert.equal(recording.status, 'won', JSON.stringify(options));
  return recording;
}
