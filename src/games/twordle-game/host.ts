import type { DialogHost } from '../../stage/game.js';
import type { ViewHost } from '../../stage/view-host.js';
import type { Key } from './messages/en.js';
import type { Statistics } from './statistics.js';
import type { TwordleRun } from './rules/run.js';

export type Host = ViewHost<TwordleRun, Key, Statistics>;
export type Dialogs = DialogHost<TwordleRun, Key, Statistics>;
