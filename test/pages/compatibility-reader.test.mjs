// A failure here means that a reader would lose something that they stored with a release. Mend the change.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isBuilt, readCases } from '../compatibility/cases.mjs';
import { comeBack, openFromMenu, routeScores, SCORES_URL, takeLook } from '../compatibility/reader.mjs';
import { enter, newDevice, putEmbed } from '../compatibility/visit.mjs';
import { Player } from '../support/player.mjs';
import { countCosts, manualFrames } from '../support/probes.mjs';
import { Client, newSqliteUrl, startServer } from '../support/scores/client.mjs';
import { useSite } from '../support/site.mjs';

const site = useSite();
const reader = readCases('reader.json');

async function assertAllWasRead(page) {
  assert.deepEqual(await new Player(page, 'body').events('game-error'), []);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(
    keys.filter((key) => key.includes(':unread:')),
    [],
  );
}

for (const tag of new Set(reader.looks.map(({ game }) => game))) {
  if (!isBuilt(tag)) continue;
  test(`${tag}: a well-used reader's storage opens whole`, async () => {
    const page = await comeBack(site, await newDevice(site), reader);
    for (const look of reader.looks.filter(({ game }) => game === tag)) {
      const name = `${look.look} with ${JSON.stringify(look.attributes)}`;
      assert.deepEqual({ [name]: await takeLook(page, look) }, { [name]: look.seen });
    }
    await assertAllWasRead(page);
  });
}

// A ghost has no text, so it is known by what it adds to the picture.
test("eggy-car: the reader's ghost still drives along", { skip: !isBuilt('eggy-car') }, async () => {
  async function drawCallsWith(entries) {
    // A run that is given up becomes a ghost too, so none is left in hand.
    const localStorage = Object.fromEntries(
      Object.entries(entries).filter(([name]) => !name.includes(':game:')),
    );
    const page = await comeBack(site, await newDevice(site), { ...reader, localStorage });
    for (const probe of [countCosts, manualFrames]) await page.evaluate(probe);
    const player = await putEmbed(page, 'eggy-car', { level: 2 });
    await enter(player);
    await player.call('resume');
    await player.call('move', 'gas');
    return page.evaluate(() => {
      window.showFrames(10, 100);
      window.costs.drawCalls = 0;
      window.showFrames(1, 100);
      return window.costs.drawCalls;
    });
  }
  const key = 'arcade-elements:eggy-car::data';
  const { format, data } = JSON.parse(reader.localStorage[key]);
  const ghostless = {
    ...reader.localStorage,
    [key]: JSON.stringify({ format, data: { ...data, ghosts: [] } }),
  };
  const [haunted, alone] = [await drawCallsWith(reader.localStorage), await drawCallsWith(ghostless)];
  assert.ok(alone > 0 && haunted > alone, `${haunted} draw calls with the ghost, and ${alone} without.`);
});

const skip = !Object.values(reader.scores).every(({ game }) => isBuilt(game));
test("the reader's waiting, offered and sent scores are still theirs", { skip }, async (t) => {
  const { sent, offered, waiting } = reader.scores;
  const server = await startServer({ DATABASE_URL: newSqliteUrl() });
  t.after(() => server.stop());
  // The first entry of a new database gets the id that the reader has stored.
  await new Client(server).enter(sent.submission.recording, sent.submission);
  const device = await newDevice(site);
  const accepted = await routeScores(device, server);
  const page = await comeBack(site, device, reader);
  const openBests = async ({ game, attributes }) => {
    const player = await putEmbed(page, game, { ...attributes, scores: SCORES_URL });
    await openFromMenu(player, 'bests');
    return player;
  };
  const untilRanked = (player) => player.find('[data-scores=rank]').waitFor();

  await untilRanked(await openBests(waiting));
  assert.deepEqual(accepted, [waiting.submission], 'The waiting score is sent unasked, and no other.');

  await untilRanked(await openBests(sent));

  const player = await openBests(offered);
  await player.press('send-score');
  await untilRanked(player);
  assert.deepEqual(accepted, [waiting.submission, offered.submission]);
  await assertAllWasRead(page);
});
