import { Raycaster, Vector2, Vector3, type Camera } from 'three';
import type { Box } from './view.js';

/** CSS pixels from the top left of the box. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

const raycaster = new Raycaster();
const deviceCoordinates = new Vector2();
const projected = new Vector3();

export function pixelsApart(one: Pixel, other: Pixel): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** The ray under a point of the box. The raycaster is shared: use it before asking for another. */
export function rayAt({ x, y }: Pixel, box: Box, camera: Camera): Raycaster {
  camera.updateMatrixWorld();
  deviceCoordinates.set((x / box.width) * 2 - 1, 1 - (y / box.height) * 2);
  raycaster.setFromCamera(deviceCoordinates, camera);
  return raycaster;
}

/** Where a point of the world appears. */
export function toScreen(point: Vector3, box: Box, camera: Camera): Pixel {
  camera.updateMatrixWorld();
  projected.copy(point).project(camera);
  return { x: ((projected.x + 1) / 2) * box.width, y: ((1 - projected.y) / 2) * box.height };
}
