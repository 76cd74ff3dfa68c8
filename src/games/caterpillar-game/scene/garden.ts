import { Group, MeshBasicMaterial, Color } from 'three';
import { Random } from '../../../core/random.js';
import { InstanceBatch } from '../../../stage/instance-batch.js';
import { TURN } from '../../../stage/motion.js';
import { times } from '../../../stage/times.js';
import { type Point } from '../rules/grid.js';
import { allCells, occupantOf, type State } from '../rules/run.js';
import { plantMaterial, softBatch } from './batches.js';
import type { BoardCamera } from './board-camera.js';
import { colours, WHITE } from './looks.js';
import { ball, bush, flower, leaf, rock, roundedSquare, toadstool, tuft } from './shapes.js';

const TILES = colours('d3f086 bfe468');
const ROCKS = colours('8f97b3 9b9bb5 8592ad');
const BUSHES = colours('3fa535 5cb828 2e9a48');
const LEAVES = colours('2f9e3f 47b233 1f8a48 63bf2a');
const FRONDS = colours('177a42 1f8c42 126c46');
const [SHADE, SUNLIT, MEADOW, POLLEN, BLADE, SHORE, WATER, SHALLOWS] = colours(
  '164a1c dcf55a 3f9c2a ffc21a 62ad25 f3e2a4 2fb5e8 6fd6f2',
) as [Color, Color, Color, Color, Color, Color, Color, Color];
/** The board's rim is a stack of plates under its outer cells: height and colour, from the top down. */
const PLATES = colours('ffedb8 c98744 8a552b').map((colour, tier) => [-0.08 - tier * 0.21, colour] as const);
const PLATE_SIZE = 1.44;
const GROUT = new Color('#8fc141');
/** The flowers change every few levels. */
const BEDS = [
  'ffffff ff8fc0 ffe14d',
  'ffffff b58cff 7cc4ff',
  'ffe14d ff9a3d ffffff',
  'ff6f7d ffffff ffb3d9',
].map(colours);
const GROUND_Z = -0.6;
const MOST_PLOTS = 330;

/** The board, its rocks and the garden around it: all that stands still. */
export class Garden {
  readonly group = new Group();
  private readonly flat = new MeshBasicMaterial();
  private readonly plant = plantMaterial();
  private readonly batches = {
    shadow: softBatch(700, 0.55, 0.3),
    plate: new InstanceBatch(roundedSquare(0.22), this.flat, 560),
    tile: new InstanceBatch(roundedSquare(0.12), this.flat, 80),
    rock: new InstanceBatch(rock(), this.plant, 130),
    bush: new InstanceBatch(bush(), this.plant, 70),
    leaf: new InstanceBatch(leaf(), this.plant, 800),
    flower: new InstanceBatch(flower(), this.plant, 360),
    disc: new InstanceBatch(ball(14, 2), this.flat, 420),
    tuft: new InstanceBatch(tuft(), this.plant, 400),
    toadstool: new InstanceBatch(toadstool(), this.plant, 30),
  };
  private random = new Random('');
  private petals = BEDS[0]!;

  constructor() {
    this.group.add(...Object.values(this.batches).map((batch) => batch.mesh));
  }

  lay(state: State, camera: BoardCamera, level: number): void {
    const batches = Object.values(this.batches);
    for (const batch of batches) batch.clear();
    this.random = new Random(`${level}`);
    this.petals = BEDS[Math.floor((level - 1) / 5) % BEDS.length]!;
    this.layGarden(state, camera);
    for (const batch of batches) batch.commit();
  }

  private layBoard(state: State): Point[] {
    const { plate, tile, rock, shadow } = this.batches;
    const { random } = this;
    const kindAt = (x: number, y: number) => occupantOf(state, [x, y])?.kind;
    const isBoard = (x: number, y: number) => kindAt(x, y) !== 'edge';
    const isRim = (x: number, y: number) =>
      isBoard(x, y) &&
      times(9, (near) => isBoard(x - 1 + (near % 3), y - 1 + Math.floor(near / 3))).includes(false);
    const cells = allCells(state).filter(([x, y]) => isBoard(x, y));
    for (const [x, y] of cells) {
      tile.add(x, -y, 0, TILES[(x + y) % 2]!, 0.975);
      plate.add(x, -y, -0.04, GROUT, 1.15);
      if (kindAt(x, y) === 'rock') {
        shadow.add(x + 0.06, -y - 0.08, 0.01, SHADE, 0.66);
        const angle = (random.below(4) * TURN) / 4 + random.between(-0.2, 0.2);
        rock.add(x, -y, 0.14, random.pick(ROCKS), 0.43, angle, 0.42, 0.36);
      }
      if (!isRim(x, y)) continue;
      shadow.add(x + 0.1, -y - 0.1, GROUND_Z + 0.05, SHADE, 1.15);
      for (const [z, colour] of PLATES) {
        plate.add(x, -y, z, colour, PLATE_SIZE);
        // These fill the notches between rounded corners.
        if (isRim(x + 1, y)) plate.add(x + 0.5, -y, z, colour, 0.8, 0, PLATE_SIZE);
        if (isRim(x, y + 1)) plate.add(x, -y - 0.5, z, colour, PLATE_SIZE, 0, 0.8);
      }
    }
    return cells;
  }

  private layGarden(state: State, camera: BoardCamera): void {
    const { hedges, width } = state;
    const { random, batches } = this;
    const [left, top] = camera.toBoard({ x: 0, y: 0 });
    const [right, bottom] = camera.toBoard({ x: camera.box.width, y: camera.box.height });
    const area = (right - left + 2) * (bottom - top + 2);
    const size = Math.max(0.72, Math.sqrt(area / MOST_PLOTS));
    const fromBoard = (x: number, y: number) =>
      Math.min(...cells.map(([column, row]) => Math.max(Math.abs(column - x), Math.abs(row + 0.2 - y)))) -
      0.7;

    for (let count = 0; count < 30; count++) {
      const [x, y] = [random.between(left, right), random.between(top, bottom)];
      batches.shadow.add(x, -y, GROUND_Z, count % 3 ? MEADOW : SUNLIT, size * random.between(1.2, 2.8));
    }
    const cells = this.layBoard(state);
    for (const [x, y] of hedges) if (random.below(3)) this.plantFlowers(x, -y - 0.1, 0.55);

    const pondSize = Math.min(-left * 0.27, (bottom - top) * 0.2);
    const pond: Point = [
      random.below(2) ? left * 0.52 : width - 1 - left * 0.52,
      top + (bottom - top) * 0.48,
    ];
    const hasPond = left < -4;
    if (hasPond) this.digPond(pond[0], -pond[1], pondSize);

    for (let row = top - size; row < bottom + size; row += size) {
      for (let column = left - size / 2; column < right + size; column += size) {
        const x = column + random.between(-0.4, 0.4) * size;
        const y = row + random.between(-0.4, 0.4) * size;
        const fromPond = hasPond ? Math.hypot((x - pond[0]) / 1.25, y - pond[1]) - pondSize * 1.1 : 9;
        const room = Math.min(fromBoard(x, y), fromPond) / size;
        const fromEdge = Math.min(x - left, right - x, y - top, bottom + 0.3 - y) / size;
        if (room > 0) this.plantPlot(x, -y, size, room, fromEdge);
      }
    }
  }

  /** `room` and `fromEdge` are in plots. Growth is low by the board, and deepest at the edges of the box. */
  private plantPlot(x: number, y: number, size: number, room: number, fromEdge: number): void {
    const { random } = this;
    const { bush, shadow, tuft, toadstool, rock } = this.batches;
    const chance = random.fraction();
    const thicket =
      Math.sin((x / size) * 0.9 + 1) * Math.sin((y / size) * 0.8) + 1.2 / Math.max(0.6, fromEdge);
    if (fromEdge < 0.3 && room > 1.1 && chance < 0.6) {
      this.plantLeaves(x, y, 0.6, size * Math.min(room * 0.8, random.between(1.3, 1.9)), FRONDS);
    } else if (room > 0.55 && thicket > 0.9 && chance < 0.8) {
      const reach = size * Math.min(room, random.between(0.75, 1.15));
      if (chance < 0.42) return this.plantLeaves(x, y, GROUND_Z + 0.1, reach * 1.1, LEAVES);
      shadow.add(x + 0.15 * reach, y - 0.2 * reach, GROUND_Z + 0.04, SHADE, reach * 1.3);
      bush.add(x, y, GROUND_Z, random.pick(BUSHES), reach, chance * 99);
      if (chance > 0.62) this.plantFlowers(x, y, reach * 0.8, GROUND_Z + reach * 1.1, false);
    } else if (room > 0.3 && chance < 0.24) {
      this.plantFlowers(x, y, size * Math.min(1, 0.4 + room));
    } else if (room > 0.5 && chance < 0.3) {
      shadow.add(x + 0.1, y, GROUND_Z + 0.04, SHADE, size * 0.5);
      toadstool.add(x, y, GROUND_Z, WHITE, size * 0.33, random.between(-0.3, 0.3));
      toadstool.add(x + size * 0.36, y - size * 0.2, GROUND_Z, WHITE, size * 0.19, -0.4);
    } else if (chance < 0.34) {
      rock.add(x, y, GROUND_Z, random.pick(ROCKS), size * 0.17, chance * 999, size * 0.13);
    } else if (chance < 0.85) {
      tuft.add(x, y - 0.1, GROUND_Z, BLADE, size * random.between(0.3, 0.46));
    }
  }

  private plantLeaves(x: number, y: number, z: number, reach: number, greens: Color[], count = 7): void {
    const { random } = this;
    const start = random.between(0, TURN);
    const height = z + random.between(0, 0.1);
    this.batches.shadow.add(x + 0.1 * reach, y - 0.15 * reach, GROUND_Z + 0.04, SHADE, reach);
    for (let index = 0; index < count; index++) {
      const length = reach * random.between(0.8, 1);
      this.batches.leaf.add(x, y, height, random.pick(greens), length, start + (index / count) * TURN);
    }
  }

  private plantFlowers(x: number, y: number, reach: number, z = GROUND_Z + 0.3, leafy = true): void {
    const { random } = this;
    const petal = random.pick(this.petals);
    const start = random.between(0, TURN);
    if (leafy) this.plantLeaves(x, y, GROUND_Z + 0.05, reach * 0.62, LEAVES, 5);
    for (let index = 0; index < 3; index++) {
      const angle = start + index * 2.2;
      const size = reach * (0.3 - index * 0.055);
      const [atX, atY] = [x + Math.cos(angle) * reach * 0.3, y + Math.sin(angle) * reach * 0.3];
      this.batches.flower.add(atX, atY, z + index * 0.04, petal, size, angle);
      this.batches.disc.add(atX, atY, z + index * 0.04, POLLEN, size * 0.3);
    }
  }

  private digPond(x: number, y: number, size: number): void {
    const { random } = this;
    const { disc, rock, flower } = this.batches;
    [SHORE, SHALLOWS, WATER].forEach((colour, tier) => {
      const reach = size * (1 - tier * 0.11);
      for (const side of [-1, 1]) {
        disc.add(
          x + side * size * 0.38,
          y + side * size * 0.14,
          GROUND_Z + 0.06 + tier * 0.02,
          colour,
          reach,
          side,
          reach * 0.9,
          0.002,
        );
      }
    });
    for (let index = 0; index < 4; index++) {
      const angle = index * 1.7 + 0.4;
      const [atX, atY] = [x + Math.cos(angle) * size * 0.66, y + Math.sin(angle) * size * 0.42];
      disc.add(atX, atY, GROUND_Z + 0.14, LEAVES[index]!, size * 0.2, 0, size * 0.19, 0.002);
      if (index % 2) flower.add(atX, atY, GROUND_Z + 0.25, this.petals[1]!, size * 0.15);
      const stone = size * random.between(0.1, 0.18);
      rock.add(
        x + Math.cos(index * 0.3 + 2) * size * 1.2,
        y + Math.sin(index * 0.3 + 2) * size * 0.85,
        GROUND_Z + 0.1,
        ROCKS[index % 3]!,
        stone,
        angle,
      );
    }
  }
}
