import type { Game } from '../../stage/view.js';
import { messages, type Key } from './messages/en.js';
import { rules } from './rules/index.js';
import { LEVEL_COUNT } from './rules/levels.js';
import type { BridgeRun } from './rules/run.js';
import { BridgeView } from './view.js';
import { styles } from './hud/styles.js';

export const game: Game<BridgeRun, Key> = {
  rules,
  levelCount: LEVEL_COUNT,
  messages,
  styles,
  shares: 'work',
  backToWork: 'stop',
  namePuzzle: ({ setup }, t) => (setup ? t('sandbox') : undefined),
  createView: (host) => new BridgeView(host),
  loadSounds: () => import('./sounds.js'),
  loadMessages: (language) => import(`./messages/${language}.ts`),
};
