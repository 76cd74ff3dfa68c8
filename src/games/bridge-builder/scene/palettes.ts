import type { Setting } from '../rules/crossing.js';
import type { MaterialName } from '../rules/materials.js';

export interface Palette {
  readonly sky: number;
  readonly haze: number;
  readonly sun: number;
  /** The nearest layer of the backdrop, and the furthest. */
  readonly near: number;
  readonly far: number;
  /** The top of the banks, and the low ground in front. */
  readonly turf: number;
  readonly shore: number;
  readonly strata: readonly number[];
  readonly leaves: readonly number[];
  readonly shallows: number;
  readonly deeps: number;
}

// prettier-ignore
export const PALETTES: Readonly<Record<Setting, Palette>> = {
  city: {
    sky: 0x4fa3e8, haze: 0xffe6cf, sun: 0xfff6dc, near: 0x86a0d6, far: 0xd9cbe8, turf: 0xd9d3c8, shore: 0x92d05c,
    strata: [0xe3c3a0, 0xd6b08c, 0xebd0b0], leaves: [0x62b84e, 0x8acb4f, 0xf29bb2], shallows: 0x63cbe6, deeps: 0x1c7fc4,
  },
  river: {
    sky: 0x3fa9f0, haze: 0xe2f7f4, sun: 0xfffbd8, near: 0x62b45c, far: 0x8cc6c4, turf: 0x86cc4a, shore: 0x7cc24a,
    strata: [0xb98552, 0xa47146, 0xc4955f, 0x96693f], leaves: [0x45a545, 0x74c043, 0xe9b83c], shallows: 0x62d2ea, deeps: 0x1a86d0,
  },
  waterfall: {
    sky: 0x4bbcd8, haze: 0xe4fbe9, sun: 0xffffe4, near: 0x2f8f6b, far: 0x7cc4b4, turf: 0x55b856, shore: 0x44a557,
    strata: [0x9aa5a6, 0x84929a, 0xa9b0a8, 0x7fa583], leaves: [0x1f8f55, 0x3fb25a, 0x86cc45], shallows: 0x6fe3e0, deeps: 0x128fb8,
  },
  canyon: {
    sky: 0x5f9fdc, haze: 0xffdca8, sun: 0xfff8e0, near: 0xc9663f, far: 0xe0a08c, turf: 0xf0be78, shore: 0xe8ac68,
    strata: [0xd9733f, 0xeb9a5c, 0xc25c37, 0xf3bd84, 0xcf6a3c], leaves: [0x4f9d55, 0x6aab55, 0x3f8c58], shallows: 0x6fd3d6, deeps: 0x238fb4,
  },
  mountain: {
    sky: 0x3578d6, haze: 0xe6eefc, sun: 0xffffff, near: 0x55739f, far: 0x93a6d6, turf: 0xf4f9ff, shore: 0xe6f0fb,
    strata: [0x7d879c, 0x6c768c, 0x8e98ab], leaves: [0x1f6e58, 0x2b8063, 0x275f5a], shallows: 0x86d9f0, deeps: 0x2372c0,
  },
};

export const MATERIAL_COLOURS: Readonly<Record<MaterialName, number>> = {
  road: 0x3d434f,
  wood: 0xcf8a40,
  steel: 0xb4bfcb,
  cable: 0x15171c,
};

export const ASPHALT = 0x565d6b;
export const ROAD_PAINT = 0xffe08a;
export const RED = 0xe8362d;
export const WHITE = 0xffffff;
export const GLASS = 0xa8e0f7;
export const DARK = 0x2a2e38;
