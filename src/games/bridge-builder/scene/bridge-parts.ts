import {
  Color,
  CylinderGeometry,
  Group,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
  ShaderMaterial,
  SphereGeometry,
  type BufferGeometry,
  type Material,
} from 'three';
import { InstanceBatch } from '../../../stage/instance-batch.js';
import { buildModel } from '../../../stage/model.js';
import { clamp } from '../../../stage/motion.js';
import type { Line } from '../rules/beams.js';
import type { MaterialName } from '../rules/materials.js';
import { MAX_BEAMS } from '../rules/placement.js';
import { DECK_WIDTH_M, SLANT_X, SLANT_Y } from './slant.js';
import { ASPHALT, MATERIAL_COLOURS, RED, ROAD_PAINT, WHITE } from './palettes.js';
import { box } from './props.js';

/** In metres, and at the least in pixels. */
const THICKNESS: Readonly<Record<MaterialName, readonly [number, number]>> = {
  road: [0.3, 4],
  wood: [0.26, 3.2],
  steel: [0.28, 3.4],
  cable: [0.09, 1.6],
};
/** A dark edge keeps a beam readable against any backdrop. */
const OUTLINE_PX = 1.8;
const JOINT_M = 0.42;
const JOINT_PX = 7;
/** Joints stand in front of the roughest rock. */
const JOINT_FORWARD_M = 2.6;

const [CALM, STRAINED, FAILING] = [new Color(0x35c759), new Color(0xffd21f), new Color(0xf01818)];
const JOINT = 0xffdf6b;
const scratch = new Color();

/** The colour of a load from 0 to 1. It is shared: use it before asking for another. */
export function loadColour(load: number): Color {
  return load < 0.5
    ? scratch.lerpColors(CALM, STRAINED, load * load * 4)
    : scratch.lerpColors(STRAINED, FAILING, Math.min(1, (load - 0.5) * 2.4));
}

export const MARKS = { gauge: 0, broken: 1, ring: 2, dot: 3 } as const;

// An instance's colour carries the load and the kind of mark.
const MARK_VERTEX = `varying vec2 p;varying vec3 data;
void main(){p=position.xy*2.;data=instanceColor;gl_Position=projectionMatrix*modelViewMatrix*instanceMatrix*vec4(position,1.);}`;

const MARK_FRAGMENT = `varying vec2 p;varying vec3 data;
void main(){float r=length(p),e=fwidth(r),load=data.r,alpha=smoothstep(1.,1.-e,r);vec3 dark=vec3(.1,.14,.2),c=vec3(1);
if(data.g<.5){vec3 hot=load<.5?mix(vec3(.1,.6,.25),vec3(.9,.65,0),load*2.):mix(vec3(.9,.65,0),vec3(.85,.05,.05),load*2.-1.);
if(fract(atan(p.x,p.y)/6.2832)<load)c=hot*.9;c=mix(c,dark,smoothstep(.8-e,.8,r));}
else if(data.g<1.5)c=mix(vec3(.85,.08,.08),c,max(smoothstep(.84-e,.84,r),step(r,.58)*smoothstep(.2+e,.2,abs(abs(p.x)-abs(p.y)))));
else if(data.g<2.5){alpha*=smoothstep(.66-e,.66,r);c=mix(c,dark,smoothstep(.9-e,.9,r));}
gl_FragColor=vec4(c,alpha);}`;

/** The instanced parts that a bridge is drawn with, between `begin` and `finish`. */
export class BridgeParts {
  readonly group = new Group();
  private readonly matte: InstanceBatch;
  private readonly metal: InstanceBatch;
  private readonly slabs: InstanceBatch;
  private readonly joints: InstanceBatch;
  private readonly ties: InstanceBatch;
  private readonly ghosts: InstanceBatch;
  private readonly marks: InstanceBatch;
  private readonly all: InstanceBatch[] = [];
  private scale = 1;
  private farSideM = 0;

  constructor() {
    const rod = new CylinderGeometry(0.5, 0.5, 1, 8).rotateZ(Math.PI / 2);
    const slab = buildModel([
      box(ASPHALT, [0, -0.4, 0], [1, 0.8, 1]),
      ...[-0.25, 0.25].map((x) => box(ROAD_PAINT, [x, 0, 0], [0.25, 0.12, 0.1])),
    ]);
    const shiny = new MeshPhongMaterial({ specular: 0x999999, shininess: 22 });
    const marks = new ShaderMaterial({
      vertexShader: MARK_VERTEX,
      fragmentShader: MARK_FRAGMENT,
      transparent: true,
      depthTest: false,
    });
    const add = (shape: BufferGeometry, material: Material, perBeam: number) => {
      const batch = new InstanceBatch(shape, material, (MAX_BEAMS + 20) * perBeam);
      this.all.push(batch);
      this.group.add(batch.mesh);
      return batch;
    };
    this.matte = add(rod, new MeshLambertMaterial(), 12);
    this.metal = add(rod, shiny, 4);
    this.slabs = add(slab, new MeshLambertMaterial({ vertexColors: true }), 2);
    this.joints = add(new SphereGeometry(0.5, 12, 8), shiny, 3);
    this.ties = add(rod.clone().rotateY(Math.PI / 2), shiny, 2);
    this.ghosts = add(rod, new MeshBasicMaterial({ transparent: true, opacity: 0.9, depthTest: false }), 6);
    this.marks = add(new PlaneGeometry(), marks, 2);
    for (const { mesh } of [this.matte, this.metal, this.slabs]) mesh.castShadow = true;
    this.slabs.mesh.receiveShadow = true;
    this.ghosts.mesh.renderOrder = 1;
    this.marks.mesh.renderOrder = 2;
  }

  /** `unfolded` goes from 0 for a flat drawing to 1 for a bridge with two sides. */
  begin(scale: number, unfolded: number): void {
    this.scale = scale;
    this.farSideM = unfolded * DECK_WIDTH_M;
    for (const batch of this.all) batch.clear();
  }

  /** `tint` colours the near side only, so the far side still shows what it is made of. */
  beam(
    material: MaterialName,
    ax: number,
    ay: number,
    bx: number,
    by: number,
    swell = 1,
    tint?: Color | number,
  ): void {
    const thick = Math.max(THICKNESS[material][0], THICKNESS[material][1] / this.scale);
    const rods = material === 'steel' ? this.metal : this.matte;
    const own = MATERIAL_COLOURS[material];
    rods.addLine(ax, ay, bx, by, 0, tint ?? own, thick * swell);
    const edged = thick * swell + OUTLINE_PX / this.scale;
    if (material !== 'cable') this.matte.addLine(ax, ay, bx, by, 0, MATERIAL_COLOURS.cable, edged, 0.02);
    if (material === 'road') {
      if (ax <= bx) this.slabs.addLine(ax, ay, bx, by, -DECK_WIDTH_M / 2, WHITE, 0.3, DECK_WIDTH_M);
      else this.slabs.addLine(bx, by, ax, ay, -DECK_WIDTH_M / 2, WHITE, 0.3, DECK_WIDTH_M);
    }
    if (this.farSideM > 0) rods.addLine(ax, ay, bx, by, -this.farSideM, own, thick * 0.8);
  }

  joint(x: number, y: number, anchor: boolean): void {
    const size = Math.max(JOINT_M, JOINT_PX / this.scale);
    const z = anchor ? JOINT_FORWARD_M : 0.2;
    if (anchor)
      this.joints.add(x + z * SLANT_X, y + z * SLANT_Y, z, WHITE, size * 1.75, 0, size * 1.75, 0.05);
    this.joints.add(x + z * SLANT_X, y + z * SLANT_Y, z, anchor ? RED : JOINT, size * (anchor ? 1.35 : 1));
    if (this.farSideM === 0 || anchor) return;
    this.joints.add(x, y, -this.farSideM, JOINT, size * 0.8);
    this.ties.add(x, y - 0.12, -this.farSideM / 2, MATERIAL_COLOURS.steel, 0.14, 0, 0.14, this.farSideM);
  }

  /** A dashed beam that is only suggested. */
  ghost({ from, to }: Line, colour: number, px: number): void {
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const dashes = clamp(Math.round((Math.hypot(dx, dy) * this.scale) / 14), 2, 12);
    for (let dash = 0; dash < dashes; dash++) {
      const [start, end] = [(dash + 0.1) / dashes, (dash + 0.9) / dashes];
      const thick = px / this.scale;
      this.ghosts.addLine(
        from[0] + dx * start,
        from[1] + dy * start,
        from[0] + dx * end,
        from[1] + dy * end,
        0,
        colour,
        thick,
      );
    }
  }

  mark(kind: keyof typeof MARKS, x: number, y: number, px: number, load = 0): void {
    this.marks.add(x, y, 0, scratch.setRGB(load, MARKS[kind], 0), px / this.scale);
  }

  finish(): void {
    for (const batch of this.all) batch.commit();
  }
}
