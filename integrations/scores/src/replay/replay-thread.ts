// Everything whose cost the sender controls happens here, parsing the JSON included.
import {
  boardKey,
  describeGame,
  inspectRecording,
  OptionError,
  RecordingError,
  restoreGame,
  whyUnranked,
} from 'arcade-elements/rules';
import { pointsFor } from '../boards.js';
import type { Entry } from '../database/writes.js';
import { Refusal } from '../refusal.js';
import { readSubmission } from './submission.js';

export interface Task {
  readonly body: Uint8Array;
  /** Without this, a physics game is only checked for shape and size. */
  readonly physics: boolean;
}

export type Finding = { entry: Entry } | { needsPhysics: true } | { statusCode: number; error: string };

const UNRANKED = {
  unfinished: 'Only wins, and finished runs of an endless game, are ranked.',
  hints: 'A game with hints is not ranked.',
  setup: 'Only the standard setup is ranked.',
  puzzle: 'A custom puzzle has no board: only levels, seeds and daily puzzles are ranked.',
};

async function judge({ body, physics }: Task): Promise<Finding> {
  const { player, name, recording: sent } = readSubmission(body);
  const recording = await inspectRecording(sent);
  const { game, options } = recording;
  const rules = await describeGame(game, options);
  // The status is still only a claim here. The replay refuses it if it is false.
  const unranked = whyUnranked(rules, recording);
  if (unranked) throw new Refusal(422, UNRANKED[unranked]);
  if (rules.limits.ticks > 0 && !physics) return { needsPhysics: true };

  const { score } = await restoreGame(recording);
  const sort_key = rules.best === 'lowest' ? score : 0 - score;
  const points = await pointsFor(game, options, score);
  return { entry: { board: boardKey(game, options), player, name, score, sort_key, points } };
}

export default async function (task: Task): Promise<Finding> {
  try {
    return await judge(task);
  } catch (error) {
    // An error loses its class on the way to the main thread, so refusals travel as data.
    if (error instanceof Refusal) return { statusCode: error.statusCode, error: error.message };
    if (error instanceof RecordingError || error instanceof OptionError) {
      return { statusCode: 422, error: error.message };
    }
    throw error;
  }
}
