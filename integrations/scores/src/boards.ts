import { dailyPoints, type Options } from 'arcade-elements/rules';

/** A day begins this long before it does in Greenwich, on the far side of the date line. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

/** The all-time board of the same game, pack and difficulty as `board`. */
export const allTimeOf = (board: string) => `${board.split('/', 2).join('/')}/all-time`;

/** What a score adds to its player's all-time total. A day that has not begun anywhere earns nothing. */
export async function pointsFor(game: string, options: Options, score: number): Promise<number> {
  const hasBegun = options.daily !== undefined && Date.parse(options.daily) <= Date.now() + EARLIEST_ZONE_MS;
  return hasBegun ? dailyPoints(game, score, options) : 0;
}
