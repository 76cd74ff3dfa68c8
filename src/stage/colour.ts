import { Color, type ColorRepresentation } from 'three';
import { clamp } from './motion.js';

const converted = new Map<ColorRepresentation, Color>();

/** Shared, so it must not be changed. Converting from sRGB is slow, and a scene uses a few colours thousands of times. */
export function colourOf(colour: ColorRepresentation): Color {
  if (typeof colour === 'object') return colour;
  if (!converted.has(colour)) converted.set(colour, new Color(colour));
  return converted.get(colour)!;
}

export function mix(from: ColorRepresentation, to: ColorRepresentation, share: number): Color {
  return new Color().lerpColors(colourOf(from), colourOf(to), clamp(share));
}
