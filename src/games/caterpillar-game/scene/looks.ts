import { Color } from 'three';

/** The camera leans this far from straight down. The world's x is the column, its y minus the row, and z is up. */
export const TILT = 0.38;
export const TILT_COS = Math.cos(TILT);
export const TILT_SIN = Math.sin(TILT);

export const colours = (list: string): Color[] => list.split(' ').map((hex) => new Color(`#${hex}`));

export const WHITE = new Color('#fff');
export const INK = new Color('#22142b');

export interface Look {
  readonly skin: Color;
  readonly pale: Color;
  readonly deep: Color;
  /** For the symbol on its back. */
  readonly mark: Color;
  /** For arrows on the grass. */
  readonly bold: Color;
}

const SKINS = colours('ff0066 1685ff ffcc00 9440ff ff7410 00c4b8 fffaff 9a5a32 3b4280');
const JOINTS = colours('ff5fa2 5cb6ff ffe95c bb7dff ffa845 5cecd9 d9ccf2 c98c55 6873c4');
const DEEPS = colours('6b0030 08357a a34e00 3d1380 802c00 005659 7354c4 42220f 14163d');
const LIGHT_SKINS = [2, 6];

/** By caterpillar, as are the symbols in shapes.ts and the messages `name.<index>`. */
export const LOOKS: readonly Look[] = SKINS.map((skin, who) => {
  const deep = DEEPS[who]!;
  const light = LIGHT_SKINS.includes(who);
  return { skin, deep, pale: JOINTS[who]!, mark: light ? deep : WHITE, bold: light ? deep : skin };
});
