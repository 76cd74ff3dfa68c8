import type { ViewHost } from '../../stage/view-host.js';
import type { Key } from './messages/en.js';
import type { BridgeRun } from './rules/run.js';

export type Host = ViewHost<BridgeRun, Key>;
