import { InstancedBufferAttribute, MeshLambertMaterial, Vector4, type Object3D } from 'three';
import { colourOf } from '../../../stage/colour.js';
import { reshape } from '../../../stage/dispose.js';
import { InstanceBatch } from '../../../stage/instance-batch.js';
import type { Layout } from './layout.js';
import { ATLAS_COLUMNS, ATLAS_ROWS, CELLS, drawAtlas } from './letter-atlas.js';
import type { Face, Paint } from './palette.js';
import { slabGeometry } from './slab.js';

/** Shares of a tile's height. */
export const TILE_DEPTH = 0.26;
const CORNER = 0.13;
const BEVEL = 0.075;
const BORDER = 0.05;

const VARYINGS = 'varying vec4 vFill, vInk; varying vec3 vEdge, vSpot;';
const VERTEX = `attribute vec4 fill, ink; attribute vec3 edge; ${VARYINGS}
void main() { vFill = fill; vInk = ink; vEdge = edge; vSpot = position;`;
// Ink is mixed in a rough gamma space, as browsers mix text, so that light and dark letters weigh the same.
const FRAGMENT = `uniform vec4 shape; ${VARYINGS}
float stamp(float index) {
  vec2 grid = vec2(${ATLAS_COLUMNS}, ${ATLAS_ROWS});
  float row = floor((index + .5) / grid.x);
  vec2 within = clamp(vec2(vSpot.x, -vSpot.y) / shape.xy + .5, .02, .98);
  return texture2D(emissiveMap, (vec2(floor(index + .5) - row * grid.x, row) + within) / grid).a;
}
vec3 paint() {
  float outside = length(max(abs(vSpot.xy) - shape.xy * .5 + shape.z, 0.)) - shape.z + shape.w;
  vec3 base = mix(vFill.rgb, vEdge, clamp(outside / max(fwidth(outside), .001) + .5, 0., 1.));
  vec3 colour = mix(sqrt(base), sqrt(vInk.rgb), max(stamp(vInk.a), stamp(vFill.a) * .9));
  return colour * colour;
}
void main() {`;

/** Every tile of both boards, in one draw call. */
export class Tiles {
  readonly batch: InstanceBatch<MeshLambertMaterial>;
  private readonly fill: InstancedBufferAttribute;
  private readonly edge: InstancedBufferAttribute;
  private readonly ink: InstancedBufferAttribute;
  /** Width, height, corner radius and border. */
  private readonly shape = new Vector4();
  private sizeKey = '';

  constructor(count: number) {
    const attribute = (size: number) => new InstancedBufferAttribute(new Float32Array(count * size), size);
    [this.fill, this.edge, this.ink] = [attribute(4), attribute(3), attribute(4)];
    const material = new MeshLambertMaterial();
    // The atlas rides in the emissive slot, where three binds it and the stage frees it. Nothing is emitted.
    material.onBeforeCompile = (shader) => {
      shader.uniforms.shape = { value: this.shape };
      shader.vertexShader = shader.vertexShader.replace('void main() {', VERTEX);
      shader.fragmentShader = shader.fragmentShader
        .replace('void main() {', FRAGMENT)
        .replace('#include <emissivemap_fragment>', 'diffuseColor.rgb = paint();');
    };
    this.batch = new InstanceBatch(undefined, material, count);
    this.batch.mesh.castShadow = true;
  }

  resize({ tileWidth: width, tileHeight: height }: Layout, pixelRatio: number): void {
    const sizeKey = `${width} ${height} ${pixelRatio}`;
    if (sizeKey === this.sizeKey) return;
    this.sizeKey = sizeKey;
    const { mesh } = this.batch;
    const corner = height * CORNER;
    const border = Math.max(1, Math.round(height * BORDER * pixelRatio)) / pixelRatio;
    this.shape.set(width, height, corner, border);
    reshape(
      mesh,
      slabGeometry({ width, height, depth: height * TILE_DEPTH, corner, bevel: height * BEVEL })
        .setAttribute('fill', this.fill)
        .setAttribute('edge', this.edge)
        .setAttribute('ink', this.ink),
    );
    mesh.material.emissiveMap?.dispose();
    // On a small tile the letter needs all the height that it can get.
    const letterShare = Math.min(0.74, 0.54 + 3.4 / height);
    mesh.material.emissiveMap = drawAtlas(
      Math.round(width * pixelRatio),
      Math.round(height * pixelRatio),
      letterShare,
    );
  }

  add(pose: Object3D, face: Face, paint: Paint, letter: string | undefined): void {
    const index = this.batch.count;
    const fill = colourOf(paint.fill);
    const edge = colourOf(paint.edge);
    const ink = colourOf(paint.ink);
    const mark = face === 'correct' || face === 'present' ? CELLS[face] : CELLS.blank;
    this.fill.setXYZW(index, fill.r, fill.g, fill.b, mark);
    this.edge.setXYZ(index, edge.r, edge.g, edge.b);
    this.ink.setXYZW(index, ink.r, ink.g, ink.b, letter ? letter.charCodeAt(0) - 97 : CELLS.blank);
    this.batch.addPose(pose);
  }

  commit(): void {
    this.fill.needsUpdate = this.edge.needsUpdate = this.ink.needsUpdate = true;
    this.batch.commit();
  }
}
