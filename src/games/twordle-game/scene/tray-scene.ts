import {
  AmbientLight,
  Color,
  DirectionalLight,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  Vector3,
} from 'three';
import { colourOf } from '../../../stage/colour.js';
import { reshape } from '../../../stage/dispose.js';
import type { Box } from '../../../stage/view.js';
import type { Layout } from './layout.js';
import { BACKGROUND, type Palette } from './palette.js';
import { slabGeometry } from './slab.js';
import { TILE_DEPTH } from './tiles.js';

const CAMERA_DISTANCE_PX = 1500;
const DEPTH_RANGE_PX = 400;
const TOWARDS_LIGHT = new Vector3(-0.42, 0.62, 0.66).normalize();
/** The ambient share of the light. The two add up to one on a tile's face, which so shows its exact colour. */
const AMBIENT = 0.34;
const SHADOW_MAP_PX = 1024;

/** The camera, the lights and the two trays. A unit is a CSS pixel where tiles have their faces; y runs up from the top. */
export class TrayScene {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(
    30,
    1,
    CAMERA_DISTANCE_PX - DEPTH_RANGE_PX,
    CAMERA_DISTANCE_PX + DEPTH_RANGE_PX,
  );
  private readonly lamp = new DirectionalLight(0xffffff, (Math.PI * (1 - AMBIENT)) / TOWARDS_LIGHT.z);
  private readonly trays = [0, 1].map(() => new Mesh(undefined, new MeshLambertMaterial()));

  constructor() {
    const { scene, lamp, trays } = this;
    scene.background = new Color(BACKGROUND);
    lamp.castShadow = true;
    lamp.shadow.mapSize.setScalar(SHADOW_MAP_PX);
    lamp.shadow.radius = 2;
    for (const tray of trays) tray.receiveShadow = true;
    scene.add(new AmbientLight(0xffffff, Math.PI * AMBIENT), lamp, lamp.target, ...trays);
  }

  resize(box: Box, layout: Layout): void {
    const { camera, lamp } = this;
    camera.position.set(box.width / 2, -box.height / 2, CAMERA_DISTANCE_PX);
    camera.aspect = box.width / box.height;
    camera.fov = (Math.atan(box.height / 2 / CAMERA_DISTANCE_PX) * 360) / Math.PI;
    camera.updateProjectionMatrix();

    const depth = layout.tileHeight * TILE_DEPTH;
    layout.trays.forEach(({ x, y, width, height }, board) => {
      const tray = this.trays[board]!;
      reshape(
        tray,
        slabGeometry({
          width,
          height,
          depth,
          corner: layout.rim * 1.9,
          bevel: layout.rim * 0.35,
        }),
      );
      placeBehind(
        tray.position.set(x + width / 2, -y - height / 2, 0),
        tray.scale.setScalar(1),
        camera,
        depth,
      );
    });

    const [first, second] = this.trays.map((tray) => tray.position) as [Vector3, Vector3];
    const { width, height } = layout.trays[0]!;
    const reach = (first.distanceTo(second) + Math.hypot(width, height)) / 2;
    lamp.target.position.lerpVectors(first, second, 0.5);
    lamp.position.copy(lamp.target.position).addScaledVector(TOWARDS_LIGHT, reach);
    Object.assign(lamp.shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      far: 2 * reach,
    });
    lamp.shadow.camera.updateProjectionMatrix();
  }

  /** `solved` runs from 0 to 1. */
  tint(board: number, palette: Palette, solved: number): void {
    this.trays[board]!.material.color.lerpColors(
      colourOf(palette.tray),
      colourOf(palette.solvedTray),
      solved,
    );
  }
}

/** Moves a thing `depth` away from the camera, and enlarges it so that it still covers the same pixels. */
export function placeBehind(
  position: Vector3,
  scale: Vector3,
  camera: PerspectiveCamera,
  depth: number,
): void {
  const factor = 1 + depth / CAMERA_DISTANCE_PX;
  position.sub(camera.position).multiplyScalar(factor).add(camera.position);
  scale.multiplyScalar(factor);
}
