import type { Search } from '../../../core/search.js';
import type { Board } from './board.js';
import { search, type Attempt } from './solver.js';

/** Many spare branches make millions of positions, but also make a decent solution easy to find. */
const EFFORTS = [
  { weight: 1, mostPositions: 200_000 },
  { weight: 2, mostPositions: 100_000 },
  { weight: 10, mostPositions: 500_000 },
];

/** Solves any board in bounded time and memory: in the fewest moves where that can be afforded. */
export function* solveWithinBounds(board: Board): Search<Attempt> {
  for (const effort of EFFORTS) {
    const attempt = yield* search(board, effort);
    if (attempt.moves || attempt.certain) return attempt;
  }
  return { moves: null, certain: false };
}
