// A score database in each engine, written by the server from submissions, and what the server then says of it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { startGame, type LooseOptions, type Recording } from 'arcade-elements/rules';
import { casesPath } from '../../test/compatibility/cases.mjs';
import { Client, newSqliteUrl, startServer, twordle } from '../../test/support/scores/client.mjs';
import { startPostgres } from '../../test/support/scores/postgres.mjs';
import { SERVER } from '../scores/prepare.mjs';
import { playOut, winOf } from './puzzle-case.js';

const TWORDLE = 'twordle-game';
const ADMIN_TOKEN = 'for the recording only';
const PAGE_SIZE = 5;
const DAYS = ['2025-03-01', '2025-03-02', '2025-03-03'];
const ODD_SEED = 'Straße/"春" 🐛';

interface Submission {
  readonly player: string;
  readonly name: string;
  readonly recording: Recording;
}

const by = (number: number, recording: Recording, name = `Player ${number}`): Submission => ({
  player: `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`,
  name,
  recording,
});

async function driveAfterCoasting(options: LooseOptions, ticks: number): Promise<Recording> {
  const game = await startGame('eggy-car', options);
  for (const [pedal, length] of [['gas', 60] as const, ['coast', ticks] as const]) {
    game.move(pedal);
    for (let tick = 0; tick < length; tick++) game.tick();
  }
  return playOut(game, ['gas']);
}

/** In order of arrival. The last is removed again, so that the highest id is one that no row has. */
async function makeSubmissions(): Promise<Submission[]> {
  const all: Submission[] = [];
  const guess = async (number: number, options: LooseOptions, guesses: number, name?: string) =>
    all.push(by(number, await twordle(options, guesses), name));

  for (let number = 1; number <= 12; number++) await guess(number, { level: 1 }, 2 + ((number * 5) % 6));
  await guess(1, { level: 1 }, 3);
  await guess(2, { level: 1 }, 6, "Player 2 <b>é</b> ' 春");
  for (const [row, difficulty] of ['normal', 'easy', 'hard'].entries()) {
    for (const number of [1, 2, 3]) {
      const guesses = difficulty === 'hard' ? 2 : 2 + ((number + row) % 4);
      for (const daily of DAYS.slice(0, 4 - number)) await guess(number, { daily, difficulty }, guesses);
      await guess(number, { level: 7, seed: 'spring', difficulty }, guesses);
    }
  }
  const choices = [{ level: 2 }, { level: 3, seed: ODD_SEED }, { daily: DAYS[0] }];
  for (const options of choices) {
    for (const game of ['bird-sort', 'caterpillar-game', 'bridge-builder']) {
      all.push(by(4, await winOf(game, options)));
    }
    for (const number of [4, 5, 6]) all.push(by(number, await driveAfterCoasting(options, number * 17)));
  }
  await guess(13, { level: 1 }, 2);
  return all;
}

function boardsOf(submissions: readonly Submission[]): object[] {
  const queries = submissions.flatMap(({ recording: { game, options } }) => {
    const { level, seed, daily, difficulty } = options;
    const query = daily ? { game, daily, difficulty } : { game, level, seed, difficulty };
    return game === TWORDLE && daily ? [query, { game, board: 'all-time', difficulty }] : [query];
  });
  return [...new Set(queries.map((query) => JSON.stringify(query)))].map((text) => JSON.parse(text));
}

async function fill(DATABASE_URL: string, submissions: readonly Submission[]) {
  const server = await startServer({ DATABASE_URL, ADMIN_TOKEN });
  const client = new Client(server);
  const enter = ({ recording, ...who }: Submission) => client.enter(recording, who);
  let lastId = 0;
  for (const submission of submissions) lastId = (await enter(submission)).id;
  const removal = { method: 'DELETE', headers: { authorization: `Bearer ${ADMIN_TOKEN}` } };
  assert.equal((await client.request(`/scores/${lastId}`, removal)).status, 204);

  // Each player's latest on each board, which changes nothing when it is sent again.
  const keyOf = ({ player, recording }: Submission) =>
    JSON.stringify([player, recording.game, recording.options]);
  const bests = [];
  for (const best of new Map(submissions.slice(0, -1).map((one) => [keyOf(one), one])).values()) {
    bests.push({ ...best, receipt: await enter(best) });
  }
  const pages = [];
  for (const board of boardsOf(submissions)) {
    for (let cursor: string | null = ''; cursor !== null; cursor = pages.at(-1).next) {
      const query: object = { ...board, limit: PAGE_SIZE, cursor };
      pages.push({ query, ...(await client.page(query)) });
    }
  }
  const entries: Record<number, unknown> = {};
  for (let id = 1; id <= lastId; id++) {
    const { status, body } = await client.request(`/scores/${id}`);
    entries[id] = status === 404 ? null : body;
  }
  await server.stop();
  return { pages, entries, bests };
}

export async function recordScores(): Promise<object> {
  const submissions = await makeSubmissions();
  const DATABASE_URL = newSqliteUrl();
  const answers = await fill(DATABASE_URL, submissions);
  execFileSync(process.execPath, [SERVER, 'backup', casesPath('scores.sqlite')], { env: { DATABASE_URL } });

  const postgres = await startPostgres();
  const url = postgres.newDatabase();
  assert.deepEqual(await fill(url, submissions), answers, 'One set of answers serves both engines.');
  // Comments and psql's own commands name the version that made the dump.
  const statements = postgres.dump(url).replace(/^(--|\\).*\n|^\n/gm, '');
  writeFileSync(casesPath('scores.postgres.sql'), statements);
  postgres.stop();
  return answers;
}
