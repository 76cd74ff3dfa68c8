import { Group, Mesh, MeshLambertMaterial } from 'three';
import { reshape } from '../../../stage/dispose.js';
import { buildModel, type Part } from '../../../stage/model.js';
import { AXLE_DROP_M, VEHICLES, type Vehicle, type VehicleName } from '../rules/vehicle.js';
import { DECK_WIDTH_M } from './slant.js';
import { DARK, GLASS, RED, WHITE } from './palettes.js';
import { ball, box, drum } from './props.js';

const WIDTH_M = 1.7;
const CHROME = 0xd5dbe3;
const QUARTER = Math.PI / 2;

/** A block between two x and two y, measured from the middle of the axles. */
const slab = (colour: number, left: number, right: number, bottom: number, top: number, width = WIDTH_M) =>
  box(colour, [(left + right) / 2, (bottom + top) / 2, 0], [right - left, top - bottom, width]);

/** Windows under a roof, with a leaning windscreen. */
function cabin(left: number, right: number, sill: number, roof: number): Part[] {
  const [middle, height] = [(sill + roof) / 2, roof - sill];
  return [
    slab(GLASS, left + 0.05, right - 0.1, sill, roof, WIDTH_M - 0.2),
    box(GLASS, [right - 0.12, middle - 0.1, 0], [0.4, height * 1.1, WIDTH_M - 0.22], [0, 0, 0.45]),
    box(RED, [right + 0.06, middle - 0.02, WIDTH_M / 2 - 0.1], [0.1, height * 1.2, 0.1], [0, 0, 0.45]),
    slab(RED, left, left + 0.18, sill, roof, WIDTH_M - 0.15),
    slab(RED, left, right - 0.02, roof, roof + 0.1, WIDTH_M - 0.1),
    ball(0xffcfa0, [right - 0.5, middle - 0.04, WIDTH_M / 2 - 0.16], 0.19),
    box(0x24507e, [right - 0.46, middle + 0.11, WIDTH_M / 2 - 0.16], [0.42, 0.1, 0.36]),
  ];
}

function trim(back: number, front: number, sill: number): Part[] {
  return [
    slab(CHROME, back - 0.1, back + 0.2, -0.12, 0.08, WIDTH_M + 0.08),
    slab(CHROME, front - 0.2, front + 0.1, -0.12, 0.08, WIDTH_M + 0.08),
    slab(0xfff3b0, front - 0.16, front + 0.03, sill - 0.26, sill - 0.08, WIDTH_M + 0.04),
    slab(0xffa21f, back - 0.03, back + 0.1, 0.14, 0.32, WIDTH_M + 0.04),
  ];
}

const lorry = (back: number, front: number) => [
  slab(DARK, back, front, -0.1, 0.3, WIDTH_M - 0.2),
  slab(RED, front - 1.5, front, 0, 0.95),
  ...cabin(front - 1.5, front - 0.3, 0.95, 1.6),
  drum(CHROME, [front - 1.58, 1.3, 0.7], [0.07, 1.7, 0.07]),
  ...trim(back, front, 0.6),
];

const BODIES: Readonly<Record<VehicleName, () => Part[]>> = {
  sedan: () => [
    slab(RED, -1.7, 1.75, -0.1, 0.55),
    ...cabin(-1.05, 0.65, 0.55, 1.08),
    slab(RED, -0.35, -0.25, 0.5, 1.1, 1.55),
    ...trim(-1.7, 1.75, 0.55),
  ],
  pickup: () => [
    slab(RED, -2, 2, -0.05, 0.68),
    slab(WHITE, -1.98, 1.8, 0.5, 0.58, WIDTH_M + 0.02),
    ...cabin(-0.35, 0.9, 0.68, 1.28),
    slab(0xd9a35c, -1.8, -1.1, 0.6, 1.25, 1.1),
    slab(0xb98040, -1.05, -0.5, 0.6, 1, 1.2),
    ...trim(-2, 2, 0.68),
  ],
  truck: () => [
    ...lorry(-2.3, 2.3),
    slab(0xfff6e6, -2.35, 0.62, 0.4, 2.05, 1.85),
    slab(RED, -2.36, 0.63, 0.8, 1.15, 1.87),
  ],
  tanker: () => [
    ...lorry(-2.7, 2.6),
    drum(CHROME, [-0.9, 1.2, 0], [0.88, 3.6, 0.88], [0, 0, QUARTER]),
    ...[-2, 0.2].map((x) => drum(RED, [x, 1.2, 0], [0.91, 0.35, 0.91], [0, 0, QUARTER])),
    slab(DARK, -1.2, -0.6, 2, 2.2, 0.6),
  ],
};

/** The red vehicle. */
export class VehicleModel {
  readonly group = new Group();
  private readonly paint = new MeshLambertMaterial({ vertexColors: true });
  private readonly body = new Mesh(undefined, this.paint);
  private readonly axles: Mesh[];

  constructor() {
    const wheels = [-1, 1].flatMap((side) => {
      const z = (side * WIDTH_M) / 2;
      return [
        drum(DARK, [0, 0, z], [1, 0.36, 1], [QUARTER, 0, 0]),
        drum(CHROME, [0, 0, z], [0.56, 0.4, 0.56], [QUARTER, 0, 0]),
        box(0x77808f, [0, 0, z], [0.9, 0.2, 0.42]),
      ];
    });
    const axle = buildModel(wheels);
    this.axles = [0, 1].map(() => new Mesh(axle, this.paint));
    this.body.castShadow = true;
    this.body.position.y = -AXLE_DROP_M;
    this.group.add(this.body, ...this.axles);
  }

  open(name: VehicleName): void {
    const { wheelRadiusM } = VEHICLES[name];
    reshape(this.body, buildModel(BODIES[name]()));
    for (const axle of this.axles) axle.scale.set(wheelRadiusM, wheelRadiusM, 1);
  }

  /** Shows it as it was `lagS` before the latest tick. */
  pose(vehicle: Vehicle, lagS: number): void {
    const { wheelbaseM, wheelRadiusM } = vehicle.spec;
    const x = vehicle.x - vehicle.vx * lagS;
    this.group.position.set(x, vehicle.y - vehicle.vy * lagS, -DECK_WIDTH_M / 2);
    this.group.rotation.z = Math.atan2(vehicle.sin, vehicle.cos) - vehicle.spin * lagS;
    this.axles.forEach((axle, index) => {
      axle.position.set((index - 0.5) * wheelbaseM, vehicle.sprungM[index]! - AXLE_DROP_M, 0);
      axle.rotation.z = -x / wheelRadiusM;
    });
  }
}
