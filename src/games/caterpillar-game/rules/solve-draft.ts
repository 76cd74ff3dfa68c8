import type { Problem } from '../../../core/problems.js';
import type { Search } from '../../../core/search.js';
import { mistakeAt, toLayout, type Draft } from './draft.js';
import { toPoint, type Puzzle } from './grid.js';
import { Maze } from './maze.js';
import { Poses, UNREACHABLE } from './poses.js';
import { shortest } from './shorten.js';
import { solveWidening } from './solver.js';

/** About a second in all. */
const SOLVING_WORK = 8_000_000;

/** The puzzle with its par, or why it has none. The draft must have no errors. */
export function* solveDraft(draft: Draft): Search<Puzzle | Problem> {
  const layout = toLayout(draft);
  const { board, bodies, cocoons } = layout;
  const maze = new Maze(yield* Poses.on(board), cocoons);
  const start = maze.positionOf(bodies);
  const { drags, stuck } = yield* solveWidening(maze, start, SOLVING_WORK);
  if (stuck < 0) return { ...layout, solution: maze.toMoves(bodies, yield* shortest(maze, start, drags)) };

  const [x, y] = toPoint(cocoons[stuck]!);
  const walledIn = maze.stepsHome(stuck)[start[stuck]!] === UNREACHABLE;
  const trouble = walledIn ? 'is walled off from' : 'never got a free path to';
  return mistakeAt(
    walledIn ? 'unwinnable' : 'no-solution-found',
    toPoint(bodies[stuck]![0]!),
    `no solution was found; this caterpillar ${trouble} its cocoon at row ${y + 1}, column ${x + 1}`,
  );
}
