import { css } from 'lit';
import type { Game } from '../../stage/view.js';
import { messages, type Key } from './messages/en.js';
import { ownedBuild, readProfile, type Profile } from './progress.js';
import { rules } from './rules/index.js';
import { landscapeOf, CLASSIC_LANDSCAPES } from './rules/landscapes.js';
import type { EggyRun } from './rules/run.js';
import { EggyView } from './view.js';
import { hudStyles } from './hud/hud-styles.js';
import { shopStyles } from './hud/shop-styles.js';

export const game: Game<EggyRun, Key, Profile> = {
  rules,
  levelCount: CLASSIC_LANDSCAPES.length,
  messages,
  styles: css`
    ${hudStyles}${shopStyles}
  `,
  shares: 'ghost',
  readData: readProfile,
  personalise: (options, profile) => ({ ...options, setup: ownedBuild(profile) }),
  namePuzzle: ({ level, daily }, t) => (daily ? undefined : t(landscapeOf(level).name)),
  createView: (host) => new EggyView(host),
  loadSounds: () => import('./sounds.js'),
  loadMessages: (language) => import(`./messages/${language}.ts`),
};
