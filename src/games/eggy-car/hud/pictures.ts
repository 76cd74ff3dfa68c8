import { html, svg, type TemplateResult } from 'lit';
import { COIN, SLOW_DOWN_SIGN, SPEED_UP_SIGN } from '../scene/art/roadside.js';
import { sceneryOf } from '../scene/art/sceneries.js';
import { box, put, shapesOf, type Art } from '../scene/art/shapes.js';
import { portrait } from '../scene/art/vehicles.js';
import type { Landscape } from '../rules/landscapes.js';
import { VEHICLES, type VehicleName } from '../rules/vehicles.js';

const drawn = new Map<string, TemplateResult>();

/** The scene's own art as inline SVG, cropped to a window whose y runs up. Fades take their top colour. */
function picture(
  name: string,
  [x, y, width, height]: readonly [number, number, number, number],
  art: () => Art,
  fit = 'meet',
) {
  if (!drawn.has(name)) {
    const polygons = shapesOf(art())
      .filter(({ points }) => points.some((value, index) => index % 2 === 0 && value < x + width))
      .map(({ paint, points }) => {
        const corners = points.map((value, index) => (index % 2 ? -value : value).toFixed(3)).join(' ');
        return svg`<polygon fill=${typeof paint === 'string' ? paint : paint[0]} points=${corners}/>`;
      });
    drawn.set(
      name,
      html`<svg
        class="eggy-art"
        viewBox="${x} ${-y - height} ${width} ${height}"
        preserveAspectRatio="xMidYMid ${fit}"
        aria-hidden="true"
      >
        ${polygons}
      </svg>`,
    );
  }
  return drawn.get(name)!;
}

export const coinPicture = () => picture('coin', [-1, -1, 2, 2], () => COIN);

export const vehiclePicture = (name: VehicleName) =>
  picture(name, [-2.3, -0.1, 4.6, 4.25], () => portrait(name, VEHICLES[name]));

export const signsPicture = () =>
  picture('signs', [-6, -0.1, 12, 3.6], () => [
    put(SLOW_DOWN_SIGN, -4, 0, 1.1),
    portrait('pickup', VEHICLES.pickup),
    put(SPEED_UP_SIGN, 4, 0, 1.1),
  ]);

export function landscapePicture(landscape: Landscape): TemplateResult {
  const art = () => {
    const { sky, heavens, layers, landmarks, road, verge, strata } = sceneryOf(landscape);
    return [
      box(sky[1], 0, -3, 18, 10),
      put(heavens, 12.5, 4.3, 0.8),
      layers.slice(1),
      [3, 7, 14.5].map((x, index) => put(landmarks[[0, 3, 1][index]!]!, x, -1.2, 1.15)),
      [road, verge, strata[0]!].map((paint, index) => box(paint, 0, -4, 18, 2.8 - index * 0.45)),
    ];
  };
  return picture(landscape.name, [0, -3, 18, 9], art, 'slice');
}
