import type { DialogHost } from '../../stage/game.js';
import type { ViewHost } from '../../stage/view-host.js';
import type { Key } from './messages/en.js';
import type { Profile } from './profile.js';
import type { EggyRun } from './rules/run.js';

export type Host = ViewHost<EggyRun, Key, Profile>;
export type Dialogs = DialogHost<EggyRun, Key, Profile>;
