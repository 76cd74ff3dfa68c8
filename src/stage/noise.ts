/** A steady number from 0 to 1 for any two numbers, so that a place gets the same scenery in any order. Not for rules. */
export function noise(a: number, b = 0): number {
  const wave = Math.sin(a * 127.1 + b * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
