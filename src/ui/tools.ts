import { html, type TemplateResult } from 'lit';
import type { ButtonSpec, Tool } from '../stage/view-host.js';
import { button } from '../stage/widgets/button.js';
import type { Words } from './words.js';

export type ToolStates = Record<Tool, Pick<ButtonSpec, 'action' | 'disabled'>>;

export function tools({ t }: Words, names: readonly Tool[], states: ToolStates): TemplateResult {
  return html`${names.map((name) => button({ name, label: t(name), icon: name, shape: 'tool', ...states[name] }))}`;
}
