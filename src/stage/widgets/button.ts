import { html, nothing, type TemplateResult } from 'lit';
import type { ButtonSpec } from '../view-host.js';
import { icon } from './icons.js';

export function button(spec: ButtonSpec): TemplateResult {
  const { name, label, primary, disabled, pressed, shape = spec.icon ? 'round' : 'wide' } = spec;
  const round = shape === 'round';
  // aria-disabled, because a button that is really disabled drops the keyboard's focus.
  return html`<button
    class="button ${shape} ${primary ? 'primary' : ''}"
    part=${primary ? 'button primary-button' : 'button'}
    data-action=${name}
    aria-label=${round ? label : nothing}
    title=${round ? label : nothing}
    aria-disabled=${disabled ? 'true' : nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${() => disabled || spec.action()}
  >
    ${spec.icon ? icon(spec.icon) : nothing}${round ? nothing : html`<span>${label}</span>`}
  </button>`;
}
