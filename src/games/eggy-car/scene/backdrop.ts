import { Group, MeshBasicMaterial } from 'three';
import { PERIOD, type Scenery } from './art/scenery.js';
import { box } from './art/shapes.js';
import type { ChaseCamera } from './chase-camera.js';
import { Z } from './depths.js';
import { ArtMesh } from './art-mesh.js';

/** How fast each layer passes, against the road. */
const PARALLAX = [0.04, 0.07, 0.16, 0.34];
const CLOUD_DRIFT = 0.12;
/** The box is at least this many of the backdrop's units tall and wide. */
const LEAST = { tall: 12, wide: 10 };

/** The sky and the distance. It rides with the camera, so it fills the box at any zoom and height. */
export class Backdrop extends Group {
  private readonly paint = new MeshBasicMaterial({ vertexColors: true });
  private readonly sky = new ArtMesh(this.paint, Z.sky);
  private readonly heavens = new ArtMesh(
    new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
    Z.heavens,
  );
  private readonly ranges = PARALLAX.map((_, index) => new ArtMesh(this.paint, Z.layers + index * 4));

  constructor() {
    super();
    this.add(this.sky, this.heavens, ...this.ranges);
  }

  dress({ sky, heavens, layers }: Scenery): void {
    this.sky.draw([
      box(sky[2], -PERIOD, -9, PERIOD * 2, 9.1),
      box([sky[1], sky[2]], -PERIOD, 0.1, PERIOD * 2, 0.4),
      box([sky[0], sky[1]], -PERIOD, 0.5, PERIOD * 2, 0.55),
    ]);
    this.heavens.draw(heavens);
    this.ranges.forEach((mesh, index) =>
      mesh.wipe().stamp(layers[index]!, -PERIOD).stamp(layers[index]!, 0, 0, 1).finish(),
    );
  }

  follow({ position, widthM, heightM }: ChaseCamera, timeS: number, moving: boolean): void {
    const unitM = Math.max(Math.min(heightM / LEAST.tall, widthM / LEAST.wide), widthM / (PERIOD - 16));
    const tall = heightM / unitM;
    const horizonY = 1.3 - 0.2 * tall;
    const top = tall / 2 - horizonY;
    this.position.set(position.x, position.y + horizonY * unitM, 0);
    this.scale.set(unitM, unitM, 1);
    this.sky.scale.y = top;
    this.heavens.position.set(Math.min(6, (widthM / unitM) * 0.24), top * 0.58, Z.heavens);
    for (let index = 0; index < PARALLAX.length; index++) {
      const rate = moving ? PARALLAX[index]! : 0;
      const passed = position.x * rate + (index === 0 && moving ? timeS * CLOUD_DRIFT : 0) + PERIOD * 1.1;
      const layer = this.ranges[index]!.position;
      layer.x = PERIOD / 2 - (passed % PERIOD);
      layer.y = (2 - position.y) * rate * 0.8;
    }
  }
}
