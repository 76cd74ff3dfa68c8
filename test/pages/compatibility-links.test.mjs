// A failure here means that a link which somebody has already sent would open something else. Mend the change.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isBuilt, readCases } from '../compatibility/cases.mjs';
import { followLink } from '../compatibility/links.mjs';
import { newDevice } from '../compatibility/visit.mjs';
import { useSite } from '../support/site.mjs';

const site = useSite();
const links = Object.entries(readCases('links.json'));

for (const tag of new Set(links.map(([, { game }]) => game))) {
  if (!isBuilt(tag)) continue;
  test(`${tag}: released links open what they did, in the embed that they name`, async () => {
    const device = await newDevice(site);
    for (const [name, link] of links.filter(([, { game }]) => game === tag)) {
      assert.deepEqual({ [name]: await followLink(site, device, link) }, { [name]: link.seen });
    }
  });
}
