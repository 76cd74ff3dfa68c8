import { boardKey, describeGame, OptionError, settleOptions, type LooseOptions } from 'arcade-elements/rules';
import { allTimeOf } from '../boards.js';
import type { Cursor } from '../database/reads.js';
import { Refusal } from '../refusal.js';

const USUAL_LIMIT = 10;
const MOST_LIMIT = 100;

export type Query = Record<string, string | string[] | undefined>;

/** Reads the query of `GET /scores`. Its options are as forgiving as the element's attributes. */
export async function readBoardQuery(
  query: Query,
): Promise<{ board: string; limit: number; after?: Cursor }> {
  const text = (name: string) => {
    const value = query[name];
    if (Array.isArray(value)) throw new Refusal(400, `${name} is given more than once.`);
    return value?.trim() || undefined;
  };
  const game = text('game');
  if (!game) throw new Refusal(400, 'game is missing: ask for /scores?game=bird-sort&level=1, for example.');
  if (text('puzzle')) throw new Refusal(400, 'A custom puzzle has no board.');
  const options = {
    pack: text('pack'),
    level: text('level'),
    seed: text('seed'),
    daily: text('daily'),
    difficulty: text('difficulty'),
  };
  const cursor = text('cursor');
  return {
    board: await readBoard(game, options, text('board')?.toLowerCase()),
    limit: readLimit(text('limit')),
    after: cursor ? readCursor(cursor) : undefined,
  };
}

async function readBoard(tag: string, options: LooseOptions, kind: string | undefined): Promise<string> {
  try {
    const { game, hasDailyPoints } = await describeGame(tag, options);
    const board = boardKey(game, await settleOptions(game, options));
    if (!kind) return board;
    if (kind !== 'all-time') throw new Refusal(400, 'board must be all-time, or left out.');
    if (!hasDailyPoints) throw new Refusal(400, `${game} has no all-time table.`);
    return allTimeOf(board);
  } catch (error) {
    throw error instanceof OptionError ? new Refusal(400, error.message) : error;
  }
}

function readLimit(text: string | undefined): number {
  const limit = Number(text ?? USUAL_LIMIT);
  if (Number.isInteger(limit) && limit >= 1 && limit <= MOST_LIMIT) return limit;
  throw new Refusal(400, `limit must be a whole number from 1 to ${MOST_LIMIT}.`);
}

export const writeCursor = ({ sortKey, id, rank }: Cursor) =>
  Buffer.from(`${sortKey} ${id} ${rank}`).toString('base64url');

function readCursor(text: string): Cursor {
  const [, ...parts] = /^(\S+) (\d{1,15}) (\d{1,15})$/.exec(Buffer.from(text, 'base64url').toString()) ?? [];
  const [sortKey = NaN, id = 0, rank = 0] = parts.map(Number);
  if (!Number.isFinite(sortKey)) throw new Refusal(400, 'cursor must be the `next` of an earlier page.');
  return { sortKey, id, rank };
}
