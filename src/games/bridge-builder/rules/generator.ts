import type { Random } from '../../../core/random.js';
import type { Search } from '../../../core/search.js';
import { chain, type Beam, type Point } from './beams.js';
import { CLASSIC_MATERIALS, CLASSIC_VEHICLES } from './classic.js';
import type { Crossing, Idea, Setting, Site } from './crossing.js';
import { deckBetween } from './deck.js';
import { curve, fan, lattice, mast, suspension, warren } from './frames.js';
import { LEVEL_COUNT } from './levels.js';
import { moneyFor } from './money.js';
import { sizeBeams } from './sizing.js';

type Features = Partial<Pick<Site, 'anchors' | 'piers' | 'zones'>>;
type Scheme = (deck: Point[], floor: number, random: Random) => Features & { frame: Beam[] };

const moved = ([x, y]: Point, dx: number, dy: number): Point => [x + dx, y + dy];
const lane = (deck: Point[], floor: number, inset: number): Site['zones'] => [
  [inset, floor, deck.at(-1)![0] - inset, Math.min(0, deck.at(-1)![1]) - 1.5],
];

/** Each lays out a site together with a frame that suits it, between its fewest and most panels. */
const SCHEMES: readonly (readonly [Idea, number, number, Scheme])[] = [
  [
    'truss',
    3,
    6,
    (deck, floor, random) => ({
      zones: lane(deck, floor, 1 + random.below(3)),
      frame: warren(deck, 3 + random.below(2)),
    }),
  ],
  [
    'strut',
    3,
    7,
    (deck, _, random) => {
      const anchors = [deck[0]!, deck.at(-1)!].map((end) => moved(end, 0, -2 - random.below(3)));
      const props = [...fan('steel', anchors[0]!, [deck[1]!]), ...fan('steel', anchors[1]!, [deck.at(-2)!])];
      return { anchors, frame: [...props, ...(deck.length > 4 ? warren(deck.slice(1, -1), 3) : [])] };
    },
  ],
  [
    'fork',
    4,
    10,
    (deck, _, random) => {
      const at = Math.floor((deck.length - 1 + random.below(2)) / 2);
      const foot = moved(deck[at]!, 0, -3 - random.below(2));
      const sides = [deck.slice(0, at), deck.slice(at + 1)].filter((side) => side.length > 2);
      return {
        anchors: [foot],
        piers: [[foot[0] - 1, foot[0] + 1, foot[1]]],
        frame: [
          ...fan('steel', foot, deck.slice(at - 1, at + 2)),
          ...sides.flatMap((side) => warren(side, 3)),
        ],
      };
    },
  ],
  [
    'arch',
    5,
    9,
    (deck, floor, random) => {
      const chord = curve(
        deck,
        Math.max(floor + 1 - Math.min(0, deck.at(-1)![1]), -6 - random.below(2)),
        -1.5,
      );
      return { anchors: [chord[0]!, chord.at(-1)!], frame: lattice(deck, chord) };
    },
  ],
  [
    'stay',
    5,
    10,
    (deck, floor, random) => {
      const half = Math.ceil(deck.length / 2);
      const back = 6 + random.below(3);
      const anchors = [moved(deck[0]!, -back, 0), moved(deck.at(-1)!, back, 0)];
      return {
        anchors,
        zones: lane(deck, floor, 2),
        frame: [
          ...mast(deck[0]!, 8, [anchors[0]!, ...deck.slice(1, half)]),
          ...mast(deck.at(-1)!, 8, [anchors[1]!, ...deck.slice(half, -1)]),
        ],
      };
    },
  ],
  [
    'suspension',
    7,
    11,
    (deck, _, random) => {
      const cable = curve(deck, 9 + random.below(3), 2);
      return { anchors: [cable[0]!, cable.at(-1)!], frame: suspension(deck, cable) };
    },
  ],
];

const SETTINGS_FOR_SHORT: readonly Setting[] = ['city', 'river', 'waterfall', 'mountain'];
const SETTINGS_FOR_LONG: readonly Setting[] = ['river', 'waterfall', 'canyon', 'canyon', 'mountain'];
/** After this many sites that could not be bridged, the task is made a step easier. */
const TRIES_PER_STEP = 2;

/** A crossing as hard as a level, with a budget from a design that has been driven over. */
export function* generateCrossing(level: number, random: Random): Search<Crossing> {
  const hardness = (Math.min(level, LEVEL_COUNT) - 1) / (LEVEL_COUNT - 1);
  // Drawn once, or the schemes that are easiest to prove would crowd out the rest.
  const size = 3 + hardness * 6 + random.between(0, 2);
  const taste = random.fraction();
  for (let attempt = 0; ; attempt++) {
    const eased = Math.floor(attempt / TRIES_PER_STEP);
    const panels = Math.max(3, Math.floor(size - eased / 4));
    const weight = Math.max(0, Math.min(3, Math.floor(hardness * 2.4 + random.between(0, 1.5)) - eased));
    const setting = random.pick(panels < 7 ? SETTINGS_FOR_SHORT : SETTINGS_FOR_LONG);
    const span = panels * 4 - random.below(3);
    const rise = setting === 'mountain' ? random.pick([-1, 1]) * (1 + random.below(panels / 2)) : 0;
    const floor =
      Math.min(0, rise) - (setting === 'canyon' ? 12 : 5 + Math.floor(panels / 3)) - random.below(2);
    const deck = deckBetween([0, 0], [span, rise]);
    const suitable = SCHEMES.filter(([, few, many]) => panels >= few && panels <= many);
    const [idea, , , scheme] = suitable[Math.floor(taste * suitable.length)]!;
    const { frame, anchors = [], piers = [], zones = [] } = scheme(deck, floor, random);
    const site: Site = {
      ...{ setting, span, rise, floor, anchors, piers, zones },
      vehicle: CLASSIC_VEHICLES[weight]!,
      water: setting !== 'canyon',
      materials: CLASSIC_MATERIALS,
    };
    const solution = yield* sizeBeams(site, [...chain('road', deck), ...frame]);
    if (solution) return { ...site, ...moneyFor(solution), idea, solution };
  }
}
