import { css } from 'lit';
import type { Game } from '../../stage/game.js';
import { createDialogs } from './hud/dialogs.js';
import { progress } from './progress.js';
import { messages, type Key } from './messages/en.js';
import type { Profile } from './profile.js';
import { rules } from './rules/index.js';
import { landscapeOf } from './rules/landscapes.js';
import type { EggyRun } from './rules/run.js';
import { EggyView } from './view.js';
import { hudStyles } from './hud/hud-styles.js';
import { shopStyles } from './hud/shop-styles.js';

export const game: Game<EggyRun, Key, Profile> = {
  rules,
  messages,
  styles: css`
    ${hudStyles}${shopStyles}
  `,
  sharesGhost: true,
  progress,
  namePuzzle: ({ level, daily }, t) => (daily ? undefined : t(landscapeOf(level).name)),
  createView: (host) => new EggyView(host),
  createDialogs,
  loadSounds: () => import('./sounds.js'),
  loadMessages: (language) => import(`./messages/${language}.ts`),
};
