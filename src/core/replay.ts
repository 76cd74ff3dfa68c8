import { sameJson } from './json.js';
import { OptionError, type Options } from './options.js';
import { readOptions } from './read-options.js';
import { Playthrough } from './playthrough.js';
import { demand, readRecording, RecordingError } from './recording.js';
import type { Rules } from './rules.js';
import type { Search } from './search.js';

export function* begin(rules: Rules, options: Options): Search<Playthrough> {
  return new Playthrough(rules, options, yield* rules.createPuzzle(options));
}

/**
 * Plays a recording from its options, believing nothing else in it. Throws `RecordingError` with the reason.
 * `rules.prepare` must have finished.
 */
export function* replay(rules: Rules, value: unknown): Search<Playthrough> {
  const recording = readRecording(rules, value);
  const game = yield* beginRecorded(rules, recording.options);
  demand(
    sameJson(rules.writePuzzle(game.puzzle), recording.puzzle),
    "The recording's puzzle is not the one that its options give.",
  );
  let group = -1;
  for (const [index, step] of recording.moves.entries()) {
    yield* tickUntil(game, step.tick);
    demand(game.play(step, step.group === group), `Move ${index + 1} is illegal.`);
    group = step.group;
    yield;
  }
  yield* tickUntil(game, recording.tick);
  const { status, score } = game.run;
  demand(
    status === recording.status && score === recording.score,
    `The recording claims ${recording.status} with ${recording.score}, but its moves give ${status} with ${score}.`,
  );
  game.hints = recording.hints;
  return game;
}

function* beginRecorded(rules: Rules, options: unknown): Search<Playthrough> {
  try {
    return yield* begin(rules, readOptions(rules, options));
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    throw new RecordingError(`The recording's options are not valid: ${error.message}`);
  }
}

function* tickUntil(game: Playthrough, tick: number): Search<void> {
  while (game.ticks < tick) {
    demand(game.ticking, `The recording goes on to tick ${tick}, but time stops at tick ${game.ticks}.`);
    game.tick();
    yield;
  }
}
