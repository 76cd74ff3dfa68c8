import { html, svg } from 'lit';

const RED = '#f0352f';
const BLUE = '#2f7cf6';

const bird = (x: number, side: number, colour: string) =>
  svg`<g transform="translate(${x} 74)scale(${side} 1)">
    <path fill="#ffc247" d="M8-29q11 0 8 11l-8-4z" />
    ${colour === BLUE ? svg`<path fill=${colour} d="M2-36l-14-6 3 7-7 2 7 6zM-8-4l-3 26 10-24z" />` : ''}
    <path fill=${colour} d="M-10-20c-8 26 28 26 20 0c8-22-28-22-20 0z" />
    <circle cx="3" cy="-27" r="3" fill="#21141f" stroke="#fff" stroke-width="2" />
  </g>`;

/** A red bird on its way to the other reds. */
export const helpPicture = html`<svg class="bird-help" viewBox="0 0 300 104" aria-hidden="true">
  <rect width="300" height="104" rx="14" fill="#cfeaf5" />
  <g stroke="#4a2836" stroke-width="1.5" stroke-linejoin="round">
    <path fill="#b97c48" d="M0 74h122q5 3 0 6L0 84zM300 74H178q-5 3 0 6l122 4z" />
    ${[RED, BLUE, BLUE, RED].map((colour, slot) => bird(20 + slot * 28, 1, colour))}
    ${[BLUE, RED, RED].map((colour, slot) => bird(280 - slot * 28, -1, colour))}
  </g>
  <path
    d="M112 30q66-40 83 30m-9-7 9 8 5-11"
    fill="none"
    stroke="#0b7a8c"
    stroke-width="3"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
</svg>`;
