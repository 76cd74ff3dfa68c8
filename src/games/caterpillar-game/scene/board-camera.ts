import { OrthographicCamera, Vector3 } from 'three';
import { clamp } from '../../../stage/motion.js';
import { rayAt, toScreen, type Pixel } from '../../../stage/picking.js';
import { BOTTOM_BAR_PX, TOP_BAR_PX, type Box } from '../../../stage/view.js';
import type { Point } from '../rules/grid.js';
import { TILT, TILT_COS, TILT_SIN } from './looks.js';

/** In cells: the board's rim, and a little garden. */
const MARGIN = 0.26;
const LARGEST_CELL_PX = 104;
/** A wide box keeps its buttons and text in columns beside the board. */
const SIDE_PX = 150;
const COACH_PX = 52;
const DISTANCE = 60;
/** Touches are read at this height: between the grass and the caterpillars' backs. */
const TOUCH_Z = 0.22;

/** Fits the board into the box, and converts between the two. */
export class BoardCamera extends OrthographicCamera {
  box: Box = { width: 1, height: 1, pixelRatio: 1 };
  cellPx = 1;
  wide = false;
  private readonly point = new Vector3();

  fit(columns: number, rows: number, coached: boolean): void {
    const { width, height } = this.box;
    const largest = (across: number, down: number) =>
      Math.min(across / (columns + 2 * MARGIN), down / ((rows + 2 * MARGIN) * TILT_COS + 0.15));
    const barsPx = TOP_BAR_PX + BOTTOM_BAR_PX + (coached ? COACH_PX : 0);
    const between = largest(width - 4, height - barsPx);
    const beside = largest(width - 2 * SIDE_PX, height * 0.96 - 6);
    this.wide = beside > between && between < LARGEST_CELL_PX;
    this.cellPx = clamp(Math.max(between, beside), 4, LARGEST_CELL_PX);

    const middlePx = this.wide ? height * 0.51 : (height + barsPx) / 2 - BOTTOM_BAR_PX;
    const { cellPx } = this;
    this.left = -(this.right = width / 2 / cellPx);
    this.top = middlePx / cellPx;
    this.bottom = (middlePx - height) / cellPx;
    this.far = DISTANCE + height / cellPx;
    this.near = DISTANCE - height / cellPx;
    this.position.set((columns - 1) / 2, (1 - rows) / 2 - DISTANCE * TILT_SIN, DISTANCE * TILT_COS);
    this.rotation.x = TILT;
    this.updateProjectionMatrix();
  }

  /** The column and row under a point of the box. Cells' middles are whole numbers. */
  toBoard(point: Pixel): Point {
    const { origin, direction } = rayAt(point, this.box, this).ray;
    const along = (TOUCH_Z - origin.z) / direction.z;
    return [origin.x + direction.x * along, -origin.y - direction.y * along];
  }

  toBox([x, y]: Point): Pixel {
    return toScreen(this.point.set(x, -y, TOUCH_Z), this.box, this);
  }
}
