// Scripted drivers. Each looks at the run ten times a second, as a person might, and picks a pedal.
import { advise, pedalFor, wantedSpeed } from '../../src/games/eggy-car/rules/advice.js';
import { puzzleFor, rules } from '../../src/games/eggy-car/rules/index.js';

const TICKS_PER_LOOK = 6;
const CHECKPOINT_M = 30;
/** Multiples of the look-ahead driver's speed, tried in turn where it fails. */
const OTHER_PACES = [0.85, 1.15, 0.7, 1.3, 0.55];

/** Never used for tuning, which was done on terrain numbers alone. */
export const SEEDS = Array.from({ length: 20 }, (_, index) => `trial ${index + 1}`);

export const lookAhead = ({ rig, terrain }) => advise(rig, terrain);
export const fullGas = () => 'gas';
export const steady = (speed) => (run) => pedalFor(run.rig.speed, speed);
const paced =
  (pace) =>
  ({ rig, terrain }) =>
    pedalFor(rig.speed, pace * wantedSpeed(rig.chassis.position.x, terrain));

export const startRun = (options) => rules.start(puzzleFor(options), options);

/** `presses` is given each look's `{ move, tick }`. */
export function drive(run, driver, metres, presses) {
  while (run.ticking && run.score < metres) {
    if (run.log.ticks % TICKS_PER_LOOK === 0) {
      run.move(driver(run));
      presses?.push({ move: run.log.pedal, tick: run.log.ticks });
    }
    run.tick();
  }
  return run;
}

export function medianReach(driver, metres, level = 1) {
  const scores = SEEDS.map((seed) => drive(startRun({ level, seed }), driver, metres).score).sort(
    (a, b) => a - b,
  );
  return (scores[9] + scores[10]) / 2;
}

/** Shows that a road can be driven: where the egg is lost, it goes back a little and tries another pace. */
export function findWayThrough(options, metres) {
  const trail = [{ run: startRun(options), presses: [] }];
  let retries = 0;
  while (trail.at(-1).run.score < metres) {
    const goalM = trail.at(-1).run.score + CHECKPOINT_M;
    const driveOn = (from, driver) => {
      const presses = [...from.presses];
      return { run: drive(from.run.copy(), driver, goalM, presses), presses };
    };
    let leg = driveOn(trail.at(-1), lookAhead);
    for (const from of trail.slice(-3).reverse()) {
      for (const pace of OTHER_PACES) {
        if (leg.run.ticking) break;
        leg = driveOn(from, paced(pace));
        retries++;
      }
    }
    if (!leg.run.ticking) break;
    trail.push(leg);
    if (trail.length > 3) trail.shift();
  }
  const { run, presses } = trail.at(-1);
  return { reachedM: run.score, retries, presses };
}
