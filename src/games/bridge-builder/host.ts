import type { DialogHost } from '../../stage/game.js';
import type { ViewHost } from '../../stage/view-host.js';
import type { Key } from './messages/en.js';
import type { BridgeRun } from './rules/run.js';

export type Host = ViewHost<BridgeRun, Key>;
export type Dialogs = DialogHost<BridgeRun, Key>;
