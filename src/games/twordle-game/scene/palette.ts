import type { Mark } from '../rules/marking.js';

/** How a tile looks. `hint` is an empty tile with a suggested letter; `doubted` and `refused` are typed ones. */
export type Face = Mark | 'empty' | 'hint' | 'filled' | 'doubted' | 'refused';

export interface Paint {
  readonly fill: string;
  readonly edge: string;
  readonly ink: string;
}

export type Palette = Readonly<Record<Face, Paint> & { tray: string; solvedTray: string }>;

export const BACKGROUND = '#121213';

const WHITE = '#ffffff';
const BLACK = '#0a0a0b';
const GREY = '#3a3a3c';

const plain = (fill: string, ink: string): Paint => ({ fill, edge: fill, ink });

const STANDARD: Palette = {
  empty: { fill: BLACK, edge: GREY, ink: WHITE },
  hint: { fill: BLACK, edge: '#646568', ink: '#9a9b9e' },
  filled: { fill: GREY, edge: '#9a9b9e', ink: WHITE },
  doubted: { fill: GREY, edge: '#f2c14e', ink: WHITE },
  refused: { fill: GREY, edge: '#f0625a', ink: WHITE },
  correct: plain('#538d4e', WHITE),
  present: plain('#b59f3b', BACKGROUND),
  absent: plain(GREY, WHITE),
  tray: '#1d1d20',
  solvedTray: '#1e2f1e',
};

/** Orange and blue stay apart under every common kind of colour blindness. */
const HIGH_CONTRAST: Palette = {
  ...STANDARD,

  correct: plain('#f5793a', BACKGROUND),
  present: plain('#a5d3ff', BACKGROUND),
  solvedTray: '#38231a',
};

export function paletteFor(colourAids: boolean): Palette {
  return colourAids ? HIGH_CONTRAST : STANDARD;
}
