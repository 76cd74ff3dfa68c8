import type { Game } from '../../stage/view.js';
import { messages, type Key } from './messages/en.js';
import { rules } from './rules/index.js';
import { LEVEL_COUNT } from './rules/levels.js';
import type { BirdRun } from './rules/run.js';
import { BirdView } from './view.js';
import { styles } from './hud/styles.js';

export const game: Game<BirdRun, Key> = {
  rules,
  levelCount: LEVEL_COUNT,
  messages,
  switches: { follow: false },
  styles,
  createView: (host) => new BirdView(host),
  loadSounds: () => import('./sounds.js'),
  loadMessages: (language) => import(`./messages/${language}.ts`),
};
