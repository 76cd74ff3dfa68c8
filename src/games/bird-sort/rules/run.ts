import type { Hint, MoveResult, Run, RunStatus } from '../../../core/rules.js';
import type { Search } from '../../../core/search.js';
import {
  afterMove,
  isGathered,
  isSorted,
  LETTERS,
  refusalOf,
  speciesOf,
  type Board,
  type Move,
  type Refusal,
  type Species,
} from './board.js';
import { solveWithinBounds } from './bounded-solver.js';
import { spellBoard } from './draft.js';
import type { Puzzle } from './generate.js';
import type { Attempt } from './solver.js';

export interface State {
  /** A string for each branch, trunk end first, with a letter for each species. */
  readonly branches: readonly string[];
  /** For each branch, whether its flock is complete, which puts it out of play. */
  readonly gathered: readonly boolean[];
  /** The bird that each letter stands for. */
  readonly species: Readonly<Record<string, Species>>;
  readonly moves: number;
  /** The moves that win from the first position. */
  readonly par: number;
  /** Whether par is proved to be the minimum, as it is in all but the largest of authors' puzzles. */
  readonly parIsFewest: boolean;
}

export type Cue =
  | { readonly kind: 'flew' | 'gathered'; readonly move: Move }
  | { readonly kind: 'refused'; readonly move: Move; readonly reason: Refusal };

/** The most moves that earn three stars, and two. */
export function starLimits(par: number): readonly [number, number] {
  return [par + Math.floor(par / 10), par + Math.ceil(par / 2)];
}

export class BirdRun implements Run<Move, Cue, State> {
  readonly ticking = false;

  constructor(
    private readonly puzzle: Puzzle,
    public board: Board = puzzle.board,
    public score = 0,
    /** A solution that may not be the shortest is kept while it is followed: fresh ones could lead in a circle. */
    private route: readonly Move[] | null = puzzle.parIsFewest ? null : puzzle.solution,
  ) {}

  get par(): number {
    return this.puzzle.solution.length;
  }

  get state(): State {
    const { letters } = this.puzzle;
    const cast = [...LETTERS].filter((own) => this.board.some((branch) => branch.includes(own)));
    return {
      branches: spellBoard(this.board, letters),
      gathered: this.board.map(isGathered),
      species: Object.fromEntries(cast.map((own) => [letters[LETTERS.indexOf(own)]!, speciesOf(own)])),
      moves: this.score,
      par: this.par,
      parIsFewest: this.puzzle.parIsFewest,
    };
  }

  get status(): RunStatus {
    return isSorted(this.board) ? 'won' : 'playing';
  }

  get stars(): number | undefined {
    if (this.status !== 'won') return undefined;
    return 1 + starLimits(this.par).filter((limit) => this.score <= limit).length;
  }

  move(move: Move): MoveResult<Cue> {
    const reason = refusalOf(this.board, move);
    if (reason) return { legal: false, cues: [{ kind: 'refused', move, reason }] };
    this.board = afterMove(this.board, move);
    this.score++;
    this.route = this.route?.[0] && sameMove(this.route[0], move) ? this.route.slice(1) : null;
    return { legal: true, cues: [{ kind: isGathered(this.board[move[1]]!) ? 'gathered' : 'flew', move }] };
  }

  copy(): this {
    return new BirdRun(this.puzzle, this.board, this.score, this.route) as this;
  }

  *solve(): Search<Move[] | null> {
    return (yield* this.attempt()).moves;
  }

  /** The plan holds the birds that should follow the first to the same branch. */
  *hint(): Search<Hint<Move>> {
    const { moves, certain } = yield* this.attempt();
    if (!moves) return { move: null, reason: certain ? 'unwinnable' : 'unknown' };
    const [move] = moves;
    if (!move) return { move: null, reason: 'finished' };
    const others = moves.findIndex((other) => !sameMove(other, move));
    return { move, plan: others < 0 ? moves : moves.slice(0, others) };
  }

  private *attempt(): Search<Attempt> {
    const { board } = this;
    const known = this.score === 0 ? this.puzzle.solution : this.route;
    if (known) return { moves: known.map(([from, to]) => [from, to]), certain: false };
    const attempt = yield* solveWithinBounds(board);
    if (!attempt.certain && board === this.board) this.route = attempt.moves && [...attempt.moves];
    return attempt;
  }
}

const sameMove = (one: Move, other: Move) => one[0] === other[0] && one[1] === other[1];
