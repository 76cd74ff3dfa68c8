import type { Game } from '../../stage/view.js';
import { messages, type Key } from './messages/en.js';
import { LEVEL_COUNT } from './rules/difficulty.js';
import { rules } from './rules/index.js';
import type { CaterpillarRun } from './rules/run.js';
import { CaterpillarView } from './view.js';
import { styles } from './hud/styles.js';

export const game: Game<CaterpillarRun, Key> = {
  rules,
  levelCount: LEVEL_COUNT,
  messages,
  styles,
  createView: (host) => new CaterpillarView(host),
  loadSounds: () => import('./sounds.js'),
  loadMessages: (language) => import(`./messages/${language}.ts`),
};
