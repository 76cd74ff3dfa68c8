import type { ViewHost } from '../../stage/view-host.js';
import type { TwordleRun } from './rules/run.js';
import type { Statistics } from './progress.js';

export type Host = ViewHost<TwordleRun, Statistics>;
