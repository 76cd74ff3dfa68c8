import { isCount, isRecord } from '../core/json.js';
import type { Options } from '../core/options.js';
import type { Recording } from '../core/recording.js';

const READ_MS = 12_000;
/** A long drive may wait its turn, and then take a while to replay. */
const SEND_MS = 300_000;
/** Sending the same thing again would get the same answer. */
const REFUSALS = [400, 413, 422];

export interface Standing {
  readonly id: number;
  readonly score: number;
  readonly rank: number;
}

export type Entry = Standing & { readonly name: string };

export type Answer =
  | { readonly accepted: Standing; readonly allTime?: Standing }
  | { readonly refused: string }
  | { readonly retryAfterS: number };

/** A board is named by the query that reads it. */
export function boardOf(
  game: string,
  { pack, level, seed, daily, difficulty }: Options,
  allTime = false,
): string {
  const puzzle = allTime
    ? { board: 'all-time' }
    : daily
      ? { daily }
      : { level: String(level), ...(seed && { seed }) };
  return String(
    new URLSearchParams(
      Object.entries({ game, ...(pack && { pack }), ...puzzle, ...(difficulty && { difficulty }) }),
    ),
  );
}

const isStanding = (value: unknown): value is Standing =>
  isRecord(value) && isCount(value.id) && isCount(value.rank) && Number.isFinite(value.score);
const isEntry = (value: unknown): value is Entry =>
  isRecord(value) && typeof value.name === 'string' && isStanding(value);

/** The score server's routes. Whatever it sends back is checked, since the address may lead anywhere. */
export class Service {
  /** The address without its query or last slash, so that two spellings are one server. */
  readonly root: string;

  constructor(url: string) {
    const { origin, pathname } = new URL(url);
    this.root = origin + pathname.replace(/\/+$/, '');
  }

  /** Rejects if the server gives no board. */
  async page(board: string, cursor?: string): Promise<{ entries: Entry[]; next?: string }> {
    const { body } = await this.request(`?${board}${cursor ? `&cursor=${encodeURIComponent(cursor)}` : ''}`);
    if (!Array.isArray(body.scores) || !body.scores.every(isEntry))
      throw new TypeError('That is not a board.');
    return { entries: body.scores, next: typeof body.next === 'string' ? body.next : undefined };
  }

  /** Undefined if the entry is gone. */
  async entry(id: number): Promise<Entry | undefined> {
    const { response, body } = await this.request(`/${id}`);
    if (isEntry(body)) return body;
    if (response.status === 404) return undefined;
    throw new TypeError('That is not an entry.');
  }

  async send(player: string, name: string, recording: Recording): Promise<Answer> {
    try {
      const { response, body } = await this.request('', JSON.stringify({ player, name, recording }));
      const { allTime, error } = body;
      if (response.ok && isStanding(body))
        return { accepted: body, allTime: isStanding(allTime) ? allTime : undefined };
      if (REFUSALS.includes(response.status)) return { refused: String(error ?? response.status) };
      return { retryAfterS: Number(response.headers.get('retry-after')) || 0 };
    } catch {
      return { retryAfterS: 0 };
    }
  }

  private async request(path: string, json?: string) {
    const response = await fetch(`${this.root}/scores${path}`, {
      ...(json && { method: 'POST', body: json, headers: { 'content-type': 'application/json' } }),
      credentials: 'omit',
      referrerPolicy: 'strict-origin',
      signal: AbortSignal.timeout(json ? SEND_MS : READ_MS),
    });
    const body: unknown = await response.json().catch(() => null);
    return { response, body: isRecord(body) ? body : {} };
  }
}
