import type { Pedal } from '../rules/rig.js';

const KEYS: Readonly<Record<string, Pedal>> = {
  KeyD: 'gas',
  ArrowRight: 'gas',
  KeyA: 'brake',
  ArrowLeft: 'brake',
};

/** The pedal of a key, by its letter or else by where A and D are on a QWERTY keyboard. */
export function pedalOfKey({ key, code }: { key: string; code: string }): Pedal | undefined {
  return KEYS[key.length === 1 ? `Key${key.toUpperCase()}` : key] ?? KEYS[code];
}

/** The fingers and keys that are down. The latest of them has the say. */
export class Pedals {
  private readonly held = new Map<number | string, Pedal>();

  constructor(private readonly changed: (pedal: Pedal) => void) {}

  has(holder: number | string): boolean {
    return this.held.has(holder);
  }

  press(holder: number | string, pedal: Pedal): void {
    if (this.held.get(holder) === pedal) return;
    this.held.delete(holder);
    this.held.set(holder, pedal);
    this.changed(pedal);
  }

  release(holder: number | string): void {
    if (this.held.delete(holder)) this.changed([...this.held.values()].at(-1) ?? 'coast');
  }

  releaseAll(): void {
    if (this.held.size === 0) return;
    this.held.clear();
    this.changed('coast');
  }
}
