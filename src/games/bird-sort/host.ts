import type { DialogHost } from '../../stage/game.js';
import type { ViewHost } from '../../stage/view-host.js';
import type { Key } from './messages/en.js';
import type { BirdRun } from './rules/run.js';

export type Host = ViewHost<BirdRun, Key>;
export type Dialogs = DialogHost<BirdRun, Key>;
