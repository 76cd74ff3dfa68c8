// One reader's storage after a week with all five games, and what they find when they come back to it.
import assert from 'node:assert/strict';
import { comeBack, takeLook } from '../../test/compatibility/reader.mjs';
import { newDevice } from '../../test/compatibility/visit.mjs';
import { launchSite } from '../../test/support/browser.mjs';
import { ReaderDevice, type Look } from './reader-device.js';
import { playEggyCar, playLevelGames, playTwordle, setSwitches } from './reader-games.js';
import { sendScores } from './reader-scores.js';

const DAYS = [
  '2025-03-03',
  '2025-03-04',
  '2025-03-05',
  '2025-03-06',
  '2025-03-08',
  '2025-03-09',
  '2025-03-10',
];
const TODAY = DAYS.at(-1)!;

/** Taken after the games in hand, and the garage last, since looking at a vehicle chooses it. */
const DIALOG_LOOKS: Look[] = [
  ...['bird-sort', 'caterpillar-game', 'bridge-builder', 'twordle-game'].flatMap((game) =>
    ['levels', 'bests'].map((look) => ({ game, attributes: {}, look })),
  ),
  { game: 'bird-sort', attributes: {}, look: 'settings' },
  { game: 'bird-sort', attributes: { storage: 'Class 4/b' }, look: 'levels' },
  { game: 'twordle-game', attributes: {}, look: 'statistics' },
  // On a new road, where no coin comes in meanwhile.
  ...['bests', 'landscapes', 'garage'].map((look) => ({
    game: 'eggy-car',
    attributes: { seed: 'new' },
    look,
  })),
];

export async function recordReader(): Promise<object> {
  const site = await launchSite();
  const device = new ReaderDevice(site, await newDevice(site));
  // The day that is missed makes the best streak and the present one differ.
  for (const day of DAYS) {
    await device.wakeOn(day);
    if (day === DAYS[0]) await setSwitches(device);
    await device.win('twordle-game', { daily: '' }, day === TODAY ? ['crane', 'moist'] : ['crane']);
  }
  await playLevelGames(device);
  const scores = await sendScores(device);
  await playTwordle(device);
  await playEggyCar(device);
  const stored = { day: TODAY, localStorage: await device.storage() };

  const page = await comeBack(site, await newDevice(site), stored);
  const looks = [];
  // A plain embed comes first, before any other could have moved the reader's place.
  const inHand = device.inHand.toSorted(
    (a, b) => Object.keys(a.attributes).length - Object.keys(b.attributes).length,
  );
  for (const { left, ...look } of [...inHand, ...DIALOG_LOOKS]) {
    const seen = await takeLook(page, look);
    if (left) assert.deepEqual(seen, left, `The game returns as it was left: ${JSON.stringify(look)}`);
    looks.push({ ...look, seen });
  }
  assert.deepEqual(await site.closePages(), []);
  await site.close();
  return { ...stored, scores, looks };
}
