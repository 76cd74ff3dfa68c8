// A failure here means that a site which updates its score server would lose scores or players. Mend the change.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'node:test';
import { casesPath } from '../compatibility/cases.mjs';
import { releasedDatabaseSuite } from '../compatibility/score-database.mjs';
import { scratchFolder } from '../support/scores/client.mjs';

// test/full/scores-postgres.test.mjs has PostgreSQL.
describe("on the first release's SQLite file", () =>
  releasedDatabaseSuite(() => {
    const copy = join(scratchFolder(), 'scores.sqlite');
    copyFileSync(casesPath('scores.sqlite'), copy);
    return `sqlite:${copy}`;
  }));
