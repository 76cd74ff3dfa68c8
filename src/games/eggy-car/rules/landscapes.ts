export type Feature = 'rolling' | 'hill' | 'valley' | 'humps' | 'jump' | 'gap';

export interface Landscape {
  readonly name: 'meadow' | 'canyon' | 'glacier' | 'moon';
  /** m/s². */
  readonly gravity: number;
  /** Multiplies the tyres' friction. */
  readonly grip: number;
  /** Multiplies the egg's friction in its holder, where that is frosted. */
  readonly holderGrip?: number;
  /** Multiplies the height of hills and valleys. */
  readonly relief: number;
  /** Multiplies the width of gaps. */
  readonly gapScale: number;
  /** The first stretches, which bring in one thing at a time. */
  readonly opening: readonly Feature[];
  /** Later stretches are dealt from shuffles of this. */
  readonly deck: readonly Feature[];
}

/** The catalogue. */
export const LANDSCAPES: readonly Landscape[] = [
  {
    name: 'meadow',
    gravity: 11,
    grip: 1,
    relief: 1,
    gapScale: 1,
    opening: ['rolling', 'rolling', 'hill', 'jump', 'gap', 'valley'],
    deck: ['rolling', 'hill', 'valley', 'humps', 'jump', 'gap', 'rolling'],
  },
  {
    name: 'canyon',
    gravity: 11,
    grip: 0.9,
    relief: 1.1,
    gapScale: 1.2,
    opening: ['rolling', 'rolling', 'gap', 'valley', 'jump', 'gap'],
    deck: ['gap', 'valley', 'gap', 'humps', 'jump', 'hill', 'valley'],
  },
  {
    name: 'glacier',
    gravity: 11,
    grip: 0.58,
    holderGrip: 0.84,
    relief: 0.98,
    gapScale: 0.9,
    opening: ['rolling', 'rolling', 'hill', 'valley', 'jump', 'gap'],
    deck: ['hill', 'hill', 'valley', 'rolling', 'jump', 'gap', 'rolling'],
  },
  {
    name: 'moon',
    gravity: 5.5,
    grip: 1,
    relief: 0.85,
    gapScale: 1.25,
    opening: ['rolling', 'rolling', 'valley', 'jump', 'gap', 'humps'],
    deck: ['valley', 'valley', 'humps', 'jump', 'gap', 'jump', 'rolling'],
  },
];

/** Released levels go round exactly these, so a new landscape never joins them. */
export const CLASSIC_LANDSCAPES: readonly Landscape[] = ['meadow', 'canyon', 'glacier', 'moon'].map((name) =>
  LANDSCAPES.find((landscape) => landscape.name === name)!,
);

export function landscapeOf(level: number): Landscape {
  return CLASSIC_LANDSCAPES[(level - 1) % CLASSIC_LANDSCAPES.length]!;
}
