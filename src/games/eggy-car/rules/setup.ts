import { notAllowed, OptionError, type Setup } from '../../../core/options.js';
import { fold } from '../../../core/typed-text.js';
import { MAX_UPGRADE, STOCK, UPGRADES, VEHICLE_NAMES, type Build } from './vehicles.js';

/** Throws `OptionError` for a field or a value that no garage has. */
export function readBuild(setup: Setup = {}): Build {
  const fields = Object.keys(STOCK);
  const stray = Object.keys(setup).find((field) => !fields.includes(field));
  if (stray !== undefined) throw notAllowed('setup', stray, `made of ${fields.join(', ')}`);

  const typed = fold(String(setup.vehicle ?? STOCK.vehicle).slice(0, 100));
  const vehicle = VEHICLE_NAMES.find((name) => name === typed);
  if (!vehicle) throw badField('vehicle', setup.vehicle, `one of ${VEHICLE_NAMES.join(', ')}`);
  const build = { ...STOCK, vehicle };
  for (const upgrade of UPGRADES) {
    const value = setup[upgrade] ?? 0;
    const level = typeof value === 'boolean' ? NaN : Number(value);
    if (!Number.isInteger(level) || level < 0 || level > MAX_UPGRADE) {
      throw badField(upgrade, value, `a whole number from 0 to ${MAX_UPGRADE}`);
    }
    build[upgrade] = Math.abs(level);
  }
  return build;
}

/** Only what differs from the stock car, or nothing if it is the stock car. */
export function writeSetup(build: Build): Setup | undefined {
  const changes = (Object.keys(STOCK) as (keyof Build)[]).filter((field) => build[field] !== STOCK[field]);
  return changes.length > 0 ? Object.fromEntries(changes.map((field) => [field, build[field]])) : undefined;
}

/** A build as a recording holds it. A later upgrade appears only once fitted, so released recordings still match. */
export function writeBuild(build: Build): Build {
  const { vehicle, engine, suspension, grip, holder } = build;
  return { vehicle, engine, suspension, grip, holder, ...writeSetup(build) };
}

function badField(field: string, value: unknown, allowed: string): OptionError {
  return new OptionError('setup', notAllowed(`setup.${field}`, value, allowed).message);
}
