import {
  DirectionalLight,
  DoubleSide,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
} from 'three';
import { reshape } from '../../../stage/dispose.js';
import { buildModel } from '../../../stage/model.js';
import type { Site } from '../rules/crossing.js';
import { buildBackdrop, buildClouds } from './backdrop.js';
import { placeProps, traffic } from './prop-placement.js';
import { buildLand } from './land.js';
import { SLANT_X } from './slant.js';
import { buildWater, waterMaterial } from './water.js';

const SHADOW_MAP_PX = 1024;
const CLEAR_M = 6;

/** The place, with its light and its water. */
export class Scenery {
  readonly group = new Group();
  private readonly lit = new MeshLambertMaterial({ vertexColors: true, side: DoubleSide });
  private readonly unlit = new MeshBasicMaterial({ vertexColors: true });
  private readonly waves = waterMaterial();
  private readonly land = new Mesh(undefined, this.lit);
  private readonly props = new Mesh(undefined, this.lit);
  private readonly traffic = new Mesh(undefined, this.lit);
  private readonly water = new Mesh(undefined, this.waves.material);
  private readonly clouds = new Mesh(undefined, this.unlit);
  private readonly backdrop = new Mesh(undefined, this.unlit);
  private readonly sun = new DirectionalLight(0xfff4e0, 1.75);
  private afloat = false;

  constructor() {
    const { land, props, water, clouds, backdrop, sun } = this;
    // Nearest first, so that what is hidden is never shaded.
    [this.traffic, props, land, water, clouds, backdrop].forEach((mesh, index) => {
      mesh.renderOrder = index + 1;
      mesh.frustumCulled = false;
      this.group.add(mesh);
    });
    land.receiveShadow = props.receiveShadow = sun.castShadow = true;
    sun.shadow.mapSize.setScalar(SHADOW_MAP_PX);
    sun.shadow.normalBias = 0.06;
    this.group.add(sun, sun.target, new HemisphereLight(0xf2f8ff, 0xb8aca8, 1.85));
  }

  open(site: Site): void {
    reshape(this.land, buildLand(site));
    reshape(this.props, buildModel(placeProps(site)));
    reshape(this.traffic, buildModel(traffic(site)));
    reshape(this.water, buildWater(site, this.waves.uniforms));
    reshape(this.clouds, buildClouds(site));
    reshape(this.backdrop, buildBackdrop(site));
    this.afloat = site.water;
    const reach = site.span / 2 + 14;
    const { camera } = this.sun.shadow;
    this.sun.target.position.set(site.span / 2, 0, 0);
    this.sun.position.set(site.span / 2 - 16, 36, 30);
    Object.assign(camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 120 });
    camera.updateProjectionMatrix();
  }

  /** Sends rings out over the water. */
  splash(x: number): void {
    const { splash, time } = this.waves.uniforms;
    splash.value.set(x, time.value, 1, splash.value.w);
  }

  /** `cleared` goes from 0 to 1 as boats and buses back away from a test. */
  animate(deltaS: number, cleared: number): void {
    const timeS = (this.waves.uniforms.time.value += deltaS);
    this.clouds.position.x = Math.sin(timeS / 130) * 30;
    this.traffic.position.set(-cleared * CLEAR_M * SLANT_X, 0, -cleared * CLEAR_M);
    this.traffic.position.y = this.afloat ? Math.sin(timeS * 1.6) * 0.06 : 0;
  }
}
