// The reader's dealings with a score server: one score sent, one never sent, and one that found the server away.
import type { Recording } from 'arcade-elements/rules';
import { routeScores, SCORES_URL } from '../../test/compatibility/reader.mjs';
import { newSqliteUrl, startServer } from '../../test/support/scores/client.mjs';
import type { Attributes } from './page-play.js';
import type { ReaderDevice } from './reader-device.js';

export async function sendScores(device: ReaderDevice): Promise<object> {
  const server = await startServer({ DATABASE_URL: newSqliteUrl() });
  const accepted = await routeScores(device.context, server);
  const win = async (game: string, attributes: Attributes) => {
    const player = await device.win(game, { ...attributes, scores: SCORES_URL });
    await player.find('[data-action=send-score]').waitFor();
    const recording: Recording = await player.call('save');
    return { player, entry: () => ({ game, attributes, submission: { ...accepted[0], recording } }) };
  };

  const sent = await win('bird-sort', { level: 5, seed: 'league' });
  await sent.player.find('#scores-name').fill('Player 1');
  await sent.player.press('send-score');
  await sent.player.find('[data-scores=rank]').waitFor();

  const offered = await win('caterpillar-game', { level: 25 });

  const waiting = await win('twordle-game', { level: 25, difficulty: 'hard' });
  await device.context.route(`${SCORES_URL}/scores`, (route) =>
    route.fulfill({ status: 503, json: { error: 'Busy.' }, headers: { 'access-control-allow-origin': '*' } }),
  );
  await waiting.player.press('send-score');
  await waiting.player.find('[data-scores=waiting]').waitFor();
  await server.stop();
  return { sent: sent.entry(), offered: offered.entry(), waiting: waiting.entry() };
}
