import { isCount, isRecord } from '../../core/json.js';
import { CLASSIC_LANDSCAPES } from './rules/landscapes.js';
import { readBuild } from './rules/setup.js';
import {
  MAX_UPGRADE,
  STOCK,
  VEHICLE_NAMES,
  type Build,
  type Upgrade,
  type VehicleName,
} from './rules/vehicles.js';
import type { Setup } from '../../core/options.js';

export const VEHICLE_PRICES: Record<VehicleName, number> = {
  pickup: 0,
  buggy: 150,
  van: 350,
  tractor: 700,
  monster: 1200,
};
export const LANDSCAPE_PRICES = [0, 120, 300, 600];
const UPGRADE_PRICES = [25, 60, 120, 220];
export const MAX_GHOSTS = 6;
/** Characters; about half an hour of busy driving. */
export const MAX_GHOST_LENGTH = 12_000;
const MAX_TALLIES = 12;

export interface StoredGhost {
  /** The terrain's seed. */
  readonly terrain: number;
  readonly score: number;
  readonly build: Build;
  readonly pedals: string;
}

/** What the player keeps between runs. */
export interface Profile {
  readonly coins: number;
  readonly vehicle: VehicleName;
  /** The vehicles that are owned, with their upgrades. */
  readonly garage: readonly Build[];
  /** The levels of the landscapes that were bought. */
  readonly landscapes: readonly number[];
  /** For runs under way, the terrain and the coins already banked: a save can be older than the bank. */
  readonly tallies: readonly (readonly [number, number])[];
  /** The latest first. */
  readonly ghosts: readonly StoredGhost[];
}

const NEW_PLAYER: Profile = {
  coins: 0,
  vehicle: 'pickup',
  garage: [STOCK],
  landscapes: [],
  tallies: [],
  ghosts: [],
};

export function readProfile(stored: unknown): Profile {
  if (stored === undefined) return NEW_PLAYER;
  if (!isRecord(stored) || !isCount(stored.coins))
    throw new Error('The stored garage has no count of coins.');
  const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
  const garage = list(stored.garage).filter(isBuild);
  const vehicle = garage.find((build) => build.vehicle === stored.vehicle)?.vehicle ?? 'pickup';
  return {
    coins: stored.coins,
    vehicle,
    garage: garage.some((build) => build.vehicle === 'pickup') ? garage : [STOCK, ...garage],
    landscapes: list(stored.landscapes).filter(isCount),
    tallies: list(stored.tallies).filter(
      (tally): tally is [number, number] => list(tally).length === 2 && list(tally).every(isCount),
    ),
    ghosts: list(stored.ghosts).filter(
      (ghost): ghost is StoredGhost =>
        isRecord(ghost) && isCount(ghost.score) && typeof ghost.pedals === 'string' && isBuild(ghost.build),
    ),
  };
}

function isBuild(value: unknown): value is Build {
  try {
    return (
      isRecord(value) &&
      Object.entries(readBuild(value as Setup)).every(([field, setting]) => value[field] === setting)
    );
  } catch {
    return false;
  }
}

export function ownedBuild(profile: Profile, vehicle = profile.vehicle): Build | undefined {
  return profile.garage.find((build) => build.vehicle === vehicle);
}

export function ownsLandscape(profile: Profile, level: number): boolean {
  return level === 1 || profile.landscapes.includes(level);
}

/** Undefined at the top level. */
export function upgradePrice(build: Build, upgrade: Upgrade): number | undefined {
  return build[upgrade] < MAX_UPGRADE ? UPGRADE_PRICES[build[upgrade]] : undefined;
}

/** Whether there is a vehicle or a landscape that the coins would buy. */
export function canAffordSomething(profile: Profile): boolean {
  return (
    VEHICLE_NAMES.some((name) => !ownedBuild(profile, name) && VEHICLE_PRICES[name] <= profile.coins) ||
    CLASSIC_LANDSCAPES.some(
      (_, index) => !ownsLandscape(profile, index + 1) && LANDSCAPE_PRICES[index]! <= profile.coins,
    )
  );
}

// Each purchase gives the profile back unchanged if the coins fall short, which another tab can bring about.

/** Takes a vehicle out of the garage, buying it first if need be. */
export function chooseVehicle(profile: Profile, vehicle: VehicleName): Profile {
  if (ownedBuild(profile, vehicle)) return { ...profile, vehicle };
  return pay(profile, VEHICLE_PRICES[vehicle], {
    vehicle,
    garage: [...profile.garage, { ...STOCK, vehicle }],
  });
}

export function buyUpgrade(profile: Profile, upgrade: Upgrade): Profile {
  const before = ownedBuild(profile)!;
  const garage = profile.garage.map((build) =>
    build === before ? { ...build, [upgrade]: build[upgrade] + 1 } : build,
  );
  return pay(profile, upgradePrice(before, upgrade), { garage });
}

export function buyLandscape(profile: Profile, level: number): Profile {
  if (ownsLandscape(profile, level)) return profile;
  return pay(profile, LANDSCAPE_PRICES[level - 1], { landscapes: [...profile.landscapes, level] });
}

function pay(profile: Profile, price = Infinity, goods: Partial<Profile>): Profile {
  return price > profile.coins ? profile : { ...profile, ...goods, coins: profile.coins - price };
}

export function tallyOf(profile: Profile, terrain: number): number {
  return profile.tallies.find(([key]) => key === terrain)?.[1] ?? 0;
}

/** Adds `gain` to the coins, and notes how many the run on this terrain has now paid in. 0 closes its tally. */
export function bank(profile: Profile, terrain: number, gain: number, tally: number): Profile {
  const others = profile.tallies.filter(([key]) => key !== terrain);
  const tallies = tally > 0 ? [[terrain, tally] as const, ...others].slice(0, MAX_TALLIES) : others;
  return { ...profile, coins: profile.coins + gain, tallies };
}

/** Keeps a run as its terrain's ghost if it is the best there. */
export function keepGhost(profile: Profile, ghost: StoredGhost): Profile {
  const rival = profile.ghosts.find(({ terrain }) => terrain === ghost.terrain);
  const best = ghost.score > (rival?.score ?? 0) && ghost.pedals.length <= MAX_GHOST_LENGTH ? ghost : rival;
  if (!best) return profile;
  return {
    ...profile,
    ghosts: [best, ...profile.ghosts.filter((other) => other !== rival)].slice(0, MAX_GHOSTS),
  };
}
