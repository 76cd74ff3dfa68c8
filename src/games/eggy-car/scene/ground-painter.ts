import type { Scenery } from './art/scenery.js';
import { chance, disc, dome, INK, poly, WHITE, type Art } from './art/shapes.js';
import { PIT_FALL_M } from '../rules/run.js';
import { hasRamp, LIP_M, STRETCH_M } from '../rules/stretch.js';
import { CELL_M, type Terrain } from '../rules/terrain.js';
import { Z } from './depths.js';
import type { ArtMesh } from './art-mesh.js';

/** The road is seen a little from above: its far edge is higher than the wheels' line, and its near edge lower. */
export const FAR_EDGE_M = 0.3;
export const NEAR_EDGE_M = -0.2;
/** How much of a ramp, and of the landing after a gap, is planked. */
export const DECK_M = 6;
const LANDING_DECK_M = 2;
const VERGE_M = -0.48;
/** The depth at which each band of earth starts. */
const STRATA_M = [0, 1.9, 3.7, 6.2, 9.5, 200];
const POOL_DEPTH_M = 2.6;
const START_LINE_X = 2.5;

type Edge = (x: number) => number;

/** Paints the ground one cell at a time: earth, road, ramps and pits. */
export class GroundPainter {
  /** A pebble in the colour of each band. */
  readonly stones: readonly Art[];
  private readonly scallop: Art;
  private readonly ripple: Art;
  private mesh!: ArtMesh;
  private x = 0;

  constructor(
    readonly terrain: Terrain,
    readonly scenery: Scenery,
  ) {
    const { strata, verge, pit } = scenery;
    this.stones = strata.map((paint) =>
      poly(paint, 0.13, -0.3, -0.14, -0.22, 0.15, 0.12, 0.22, 0.33, 0, 0.2, -0.18),
    );
    this.scallop = [dome(strata[2]!, 0, -0.1, 0.3, -0.24), dome(verge, 0, 0.03, 0.3, -0.25)];
    this.ripple = disc(pit.foam, 0, 0, 0.32, 0.11);
  }

  paint(mesh: ArtMesh, x: number): void {
    this.mesh = mesh;
    this.x = x;
    if (this.terrain.inGap(x + CELL_M / 2)) return this.paintPit();
    this.paintStrata(() => Infinity);
    this.paintRoad();
  }

  private fill(paint: string, z: number, top: Edge, foot: Edge): void {
    const { mesh, x } = this;
    const left = x - mesh.position.x;
    mesh.slab(paint, z - Z.earth, left, top(x), foot(x), left + CELL_M, top(x + CELL_M), foot(x + CELL_M));
  }

  private stamp(art: Art, x: number, y: number, z: number, scale = 1, angle = 0): void {
    this.mesh.stamp(art, x - this.mesh.position.x, y, z - Z.earth, scale, angle);
  }

  private paintStrata(ceiling: Edge): void {
    const seam = (layer: number) => (x: number) => {
      const y = this.terrain.roadHeight(x);
      const wave = Math.sin(x * 0.55 + layer * 2) * 0.22 + Math.sin(x * 1.3 + layer) * 0.08;
      return Math.min(ceiling(x), layer ? y * (1 - layer * 0.07) - STRATA_M[layer]! + wave : y + VERGE_M);
    };
    this.scenery.strata.forEach((paint, layer) => this.fill(paint, Z.earth, seam(layer), seam(layer + 1)));
  }

  private paintRoad(): void {
    const { terrain, scenery, x } = this;
    const band = (paint: string, z: number, topM: number, footM: number) =>
      this.fill(
        paint,
        z,
        (at) => terrain.height(at) + topM,
        (at) => terrain.height(at) + footM,
      );
    const { feature, index, sizeM } = terrain.stretchAt(x);
    const pastLipM = x - index * STRETCH_M - LIP_M;
    const odd = (x / CELL_M) % 2 !== 0;
    const deckEndM = feature === 'gap' ? sizeM + LANDING_DECK_M : 0;
    if (hasRamp(feature) && pastLipM >= -DECK_M && pastLipM < deckEndM) {
      band(odd ? '#e8b06a' : '#d99a52', Z.road, FAR_EDGE_M, NEAR_EDGE_M);
      band(INK, Z.earth + 0.4, NEAR_EDGE_M + 0.04, VERGE_M - 0.2);
      band(odd ? '#ffd21f' : '#54404a', Z.earth + 0.5, NEAR_EDGE_M - 0.02, VERGE_M - 0.14);
      return;
    }
    band(scenery.verge, Z.road, FAR_EDGE_M + 0.06, FAR_EDGE_M);
    band(scenery.road, Z.road, FAR_EDGE_M, NEAR_EDGE_M);
    band(scenery.verge, Z.earth + 0.4, NEAR_EDGE_M, VERGE_M);
    for (let row = 0; x >= START_LINE_X && x < START_LINE_X + 1 && row < 2; row++) {
      band(odd === (row === 1) ? INK : WHITE, Z.road + 0.1, FAR_EDGE_M - row / 4, FAR_EDGE_M - (row + 1) / 4);
    }
    const middleX = x + CELL_M / 2;
    const tilt = Math.atan2(terrain.height(x + CELL_M) - terrain.height(x), CELL_M);
    this.stamp(
      this.scallop,
      middleX,
      terrain.height(middleX) + VERGE_M,
      Z.earth + (odd ? 0.2 : 0.25),
      odd ? 0.85 : 1.1,
      tilt,
    );
  }

  private paintPit(): void {
    const { terrain, x } = this;
    const { pit, strata } = this.scenery;
    const { index, sizeM } = terrain.stretchAt(x);
    const lipX = index * STRETCH_M + LIP_M;
    const level = terrain.height(lipX) - PIT_FALL_M - 0.4;
    const rim = (at: number) => terrain.roadHeight(at) - 0.9 + chance(at) * 0.3;
    const floor = (at: number) => level - POOL_DEPTH_M * (1 - (((at - lipX) / sizeM) * 2 - 1) ** 4) - 0.3;
    this.fill(strata[4]!, Z.pitWall, rim, () => level);
    this.fill(
      pit.wall,
      Z.pitWall + 0.1,
      (at) => rim(at) - 0.3 - chance(at + 0.2) * 0.6,
      () => level,
    );
    this.fill(pit.liquid, Z.earth - 0.5, () => level, floor);
    this.paintStrata(floor);
    this.stamp(this.ripple, x + CELL_M / 2, level, Z.earth - 0.4);
    this.stamp(
      this.ripple,
      x + CELL_M / 2,
      level - 0.4 - chance(x) * (level - floor(x + CELL_M / 2) - 0.5),
      Z.earth - 0.4,
      0.3,
    );
    // Rocks break up the two straight walls.
    const wallX = x === lipX ? x : x + CELL_M === lipX + sizeM ? x + CELL_M : undefined;
    if (wallX === undefined) return;
    for (let y = terrain.height(wallX) - 1, rock = 0; y > level - 1; y -= 0.5, rock++) {
      this.stamp(this.stones[rock % 3]!, wallX, y, Z.earth + 0.1 + rock * 0.01, 1.1 + chance(y) * 0.5, y * 3);
    }
  }
}
