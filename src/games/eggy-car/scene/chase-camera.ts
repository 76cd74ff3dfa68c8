import { OrthographicCamera } from 'three';
import { approach, clamp, lerp } from '../../../stage/motion.js';
import { TOP_BAR_PX, type Box } from '../../../stage/view.js';
import type { Terrain } from '../rules/terrain.js';
import { Z } from './depths.js';
import { WIDEST_VIEW_M } from './road.js';

/** The least that is in view at rest and at full speed, in metres. */
const TALL_M = [8.2, 10.5] as const;
const WIDE_M = [8.6, 14.5] as const;
const FULL_SPEED = 10;
/** Per second. */
const FOLLOWING = { x: 9, y: 4.5, zoom: 1.3, pace: 2.5 };
const HEADROOM_M = 1.1;
const FOOTROOM_M = 1.9;
const TAILROOM_M = 3;

export interface Focus {
  readonly x: number;
  readonly y: number;
  /** The height of the egg, which must stay in view. */
  readonly topY: number;
  readonly speed: number;
  /** At the end, the camera closes in on the focus and stops looking ahead. */
  readonly closeUp: boolean;
}

/** Follows the car with a slight lag, and frames it together with the ground that is coming. */
export class ChaseCamera extends OrthographicCamera {
  widthM = 1;
  heightM = 1;
  shakeM = 0;
  private box: Box = { width: 1, height: 1, pixelRatio: 1 };
  private centreX = 0;
  private centreY = 0;
  private pace = 0;

  constructor() {
    super(-1, 1, 1, -1, 1, Z.camera - Z.sky + 10);
  }

  fit(box: Box): void {
    this.box = box;
  }

  /** A `deltaS` of `Infinity` jumps there. */
  chase({ x, y, topY, speed, closeUp }: Focus, terrain: Terrain, deltaS: number): void {
    const aspect = this.box.width / this.box.height;
    this.pace = approach(this.pace, clamp(speed / FULL_SPEED, -0.4, 1), FOLLOWING.pace, deltaS);
    const haste = Math.max(0, this.pace);
    const barShare = Math.min(0.25, TOP_BAR_PX / this.box.height);

    let low = Math.min(y, terrain.roadHeight(x));
    let high = topY + HEADROOM_M;
    for (let aheadM = 1; !closeUp && aheadM < Math.min(11, this.widthM * 0.6); aheadM++) {
      const groundY = terrain.roadHeight(x + aheadM);
      low = Math.min(low, groundY + aheadM * 0.08);
      high = Math.max(high, groundY + 1.5);
    }
    low -= FOOTROOM_M;
    const wantedM = Math.max(
      lerp(...TALL_M, haste),
      lerp(...WIDE_M, haste) / aspect,
      (high - low) / (1 - barShare),
    );
    const zooming = FOLLOWING.zoom * (wantedM > this.heightM ? 2 : 1);
    this.heightM = Math.min(WIDEST_VIEW_M / aspect, approach(this.heightM, wantedM, zooming, deltaS));
    this.widthM = this.heightM * aspect;

    const leadM = closeUp
      ? 0
      : Math.min(this.widthM * (0.1 + 0.13 * this.pace), this.widthM / 2 - TAILROOM_M);
    const lagM = deltaS === Infinity ? 0 : speed / FOLLOWING.x;
    this.centreX = approach(this.centreX, x + leadM + lagM * 0.8, FOLLOWING.x * (closeUp ? 0.5 : 1), deltaS);
    const spareM = this.heightM * (1 - barShare) - (high - low);
    const wantedY = low - Math.min(spareM * 0.45, spareM * 0.3 + 0.4) + this.heightM / 2;
    this.centreY = approach(this.centreY, wantedY, FOLLOWING.y, deltaS);
    // However fast the car climbs or drops, the lag never takes it out of the box.
    const halfM = this.heightM / 2;
    this.centreY = Math.min(y - 1.2 + halfM, Math.max(this.centreY, topY + 0.9 - halfM));

    this.shakeM = approach(this.shakeM, 0, 9, deltaS);
    this.position.set(
      this.centreX + (Math.random() - 0.5) * this.shakeM,
      this.centreY + (Math.random() - 0.5) * this.shakeM,
      Z.camera,
    );
    this.right = this.widthM / 2;
    this.left = -this.right;
    this.top = halfM;
    this.bottom = -halfM;
    this.updateProjectionMatrix();
  }
}
