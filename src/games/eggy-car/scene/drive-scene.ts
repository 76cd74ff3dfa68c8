import { AmbientLight, Color, DirectionalLight, Scene } from 'three';
import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { toonMaterial } from '../../../stage/model.js';
import { approach } from '../../../stage/motion.js';
import type { Box } from '../../../stage/view.js';
import { SHELL, SPLAT } from './art/egg.js';
import { BEST_FLAG } from './art/roadside.js';
import { sceneryOf } from './art/sceneries.js';
import type { Rig } from '../rules/rig.js';
import type { Cue, EggyRun } from '../rules/run.js';
import { STEPS_PER_TICK } from '../rules/space.js';
import { Backdrop } from './backdrop.js';
import { CarModel, GhostModel } from './car-model.js';
import { ChaseCamera } from './chase-camera.js';
import { CoinModels } from './coin-models.js';
import { Z } from './depths.js';
import { EggModel } from './egg-model.js';
import type { Ghost } from './ghost.js';
import { EGG, RigPoses } from './rig-poses.js';
import { Road } from './road.js';
import { ArtMesh } from './art-mesh.js';
import { Sprays } from './sprays.js';

/** How long the picture goes on moving after the run has ended. */
const AFTERMATH_S = 2.5;
const GHOST_OPACITY = 0.42;
const SPLAT_S = 0.35;
const SPLAT_SIZE = 1.45;

/** Everything in the picture. */
export class DriveScene {
  readonly scene = new Scene();
  readonly camera = new ChaseCamera();
  readonly sprays = new Sprays();
  private readonly toon = toonMaterial([0, 0, 0, 0, 90, 170, 255, 255, 255]);
  private readonly backdrop = new Backdrop();
  private readonly road = new Road(this.toon);
  private readonly car = new CarModel(this.toon);
  private readonly egg = new EggModel(this.toon);
  // A material that is shared with plain meshes would change its shader twice a frame.
  private readonly coins = new CoinModels(this.toon.clone());
  private readonly flag = new ArtMesh(this.toon, Z.signs + 1, BEST_FLAG);
  private readonly splat = new ArtMesh(this.toon, Z.splat, SPLAT);
  private readonly ghostModel = new GhostModel();
  private readonly poses = new RigPoses();
  private readonly focus = { x: 0, y: 0, topY: 0, speed: 0, closeUp: false };
  private run!: EggyRun;
  /** The run's own while it lasts; then a copy, which rolls to a stop for the picture alone. */
  private rig!: Rig;
  private ghost?: Ghost;
  private ghostInStep = false;
  private timeS = 0;
  private endedS = 0;
  private aftermathTicks = 0;
  private lean = 0;
  private jump = true;

  constructor() {
    // The two lights add up to white on whatever faces the camera; the egg's shaded side gets the warm one alone.
    const sun = new DirectionalLight(new Color(0.16, 0.33, 0.46), Math.PI);
    sun.position.set(0.5, 0.5, 0.7);
    this.scene.add(new AmbientLight(new Color(0.84, 0.67, 0.54), Math.PI), sun);
    this.scene.add(
      this.backdrop,
      this.road,
      this.car,
      this.egg,
      this.coins.batch.mesh,
      this.flag,
      this.splat,
      this.ghostModel,
    );
    this.scene.add(this.sprays.particles.mesh);
  }

  resize(box: Box): void {
    this.camera.fit(box);
    this.jump = true;
  }

  open(run: EggyRun, ghost: Ghost | undefined, flagX: number): void {
    const scenery = sceneryOf(run.terrain.landscape);
    if (scenery !== this.sprays.scenery) this.backdrop.dress(scenery);
    if (run !== this.run) {
      this.road.dress(run.terrain, scenery);
      this.car.dress(run);
    }
    if (ghost && ghost !== this.ghost) this.ghostModel.dress(ghost.run);
    this.sprays.scenery = scenery;
    this.run = run;
    this.rig = run.rig;
    this.ghost = ghost;
    this.ghostInStep = false;
    this.ghostModel.mist.opacity = 0;
    this.poses.jumpTo(run.rig);
    this.egg.rest(run.log.cracks);
    this.coins.land();
    this.sprays.particles.clear();
    this.flag.visible = flagX > 0;
    this.flag.position.set(flagX, run.terrain.roadHeight(flagX) + 0.2, this.flag.position.z);
    this.endedS = run.ticking ? 0 : AFTERMATH_S;
    this.aftermathTicks = run.ticking ? 0 : Infinity;
    this.jump = true;
  }

  ticked(): void {
    this.poses.record(this.rig);
    if (!this.ghost) return;
    const wasInStep = this.ghostInStep;
    this.ghostInStep = this.ghost.keepUp(Math.max(0, this.run.log.drivenTicks));
    if (wasInStep) this.ghostModel.poses.record(this.ghost.run.rig);
    else this.ghostModel.poses.jumpTo(this.ghost.run.rig);
  }

  react(cue: Cue): void {
    const { sprays, camera, rig } = this;
    const { x, y } = rig.egg.position;
    let shakeM = 0;
    if (cue.type === 'coin') {
      sprays.sparkle(cue.x, cue.y);
      if (sprays.enabled) this.coins.launch(cue.x - camera.position.x, cue.y - camera.position.y, cue.value);
    } else if (cue.type === 'knock') {
      this.egg.knock(cue.speed, this.run.log.cracks);
      if (cue.cracked) sprays.chips(x, y);
    } else if (cue.type === 'landed') {
      sprays.thump(rig);
      shakeM = Math.min(0.2, cue.flightS * 0.2);
    } else {
      const { pit } = sprays.scenery;
      if (cue.ending === 'egg') sprays.splash(x, y, ['#ffb81f', SHELL, '#ffd21f'], 26);
      if (cue.ending === 'pit')
        sprays.splash(x, Math.min(y, rig.chassis.position.y), [pit.liquid, pit.foam], 40, 0.16);
      shakeM = 0.35;
      this.rig = this.run.copy().rig;
    }
    if (sprays.enabled) camera.shakeM = Math.max(camera.shakeM, shakeM);
  }

  /** Returns whether anything still moves. */
  animate(deltaS: number, tickBlend: number): boolean {
    const { run, rig, camera, car, egg, focus } = this;
    this.timeS += deltaS;
    const blend = run.ticking ? tickBlend : this.rollOn(deltaS);
    this.lean = approach(this.lean, rig.throttle * 0.3, 9.7, deltaS);
    car.pose(this.poses, blend, this.lean + Math.sin(this.timeS * 9) * 0.035);
    car.castShadows(run.terrain);
    this.poses.pose(egg, EGG, blend);
    egg.animate(rig, this.timeS, deltaS);
    this.showSplat();
    this.showGhost(deltaS, run.ticking ? blend : 1);

    const subject = this.splat.visible ? this.splat.position : car.body.position;
    focus.x = subject.x;
    focus.y = run.ticking ? subject.y : Math.max(subject.y, run.terrain.roadHeight(subject.x) - 3);
    focus.topY = Math.max(focus.y + 1.6, egg.visible ? egg.position.y : -Infinity);
    focus.speed = run.ticking ? rig.chassis.velocity.x : 0;
    focus.closeUp = !run.ticking;
    // The second pass looks ahead as far as the first one's width shows.
    if (this.jump) camera.chase(focus, run.terrain, Infinity);
    camera.chase(focus, run.terrain, this.jump ? Infinity : deltaS);
    this.jump = false;

    const { enabled } = this.sprays;
    this.backdrop.follow(camera, this.timeS, enabled);
    this.road.cover(camera.position.x + camera.left, camera.position.x + camera.right);
    this.coins.animate(run.coinField, camera, enabled ? this.timeS : 0, deltaS);
    this.flag.scale.x = enabled ? 1 + Math.sin(this.timeS * 6) * 0.05 : 1;
    if (this.endedS < AFTERMATH_S) this.sprays.animate(rig, camera, deltaS);
    else this.sprays.particles.clear();
    return this.endedS < AFTERMATH_S;
  }

  /** Steps the copy of the car after the end. Gives the blend between its last two ticks. */
  private rollOn(deltaS: number): number {
    this.endedS = Math.min(AFTERMATH_S, this.endedS + deltaS);
    const dueTicks = this.endedS * TICKS_PER_SECOND;
    for (; this.aftermathTicks < dueTicks; this.aftermathTicks++) {
      for (let step = 0; step < STEPS_PER_TICK; step++) this.rig.step(this.rig.speed > 1 ? 'brake' : 'coast');
      this.poses.record(this.rig);
    }
    return Math.max(0, 1 - (this.aftermathTicks - dueTicks));
  }

  private showSplat(): void {
    const { splat, run } = this;
    splat.visible = run.log.ending === 'egg';
    this.egg.visible = !splat.visible;
    if (!splat.visible) return;
    const { terrain } = run;
    let { x } = run.rig.egg.position;
    // An egg that hits the side of a gap is shown on the nearer bank.
    const away = terrain.inGap(x + 1.5) && !terrain.inGap(x - 1.5) ? -0.25 : 0.25;
    while (terrain.inGap(x - 0.8) || terrain.inGap(x + 0.8)) x += away;
    const share = Math.min(1, this.endedS / SPLAT_S);
    const wobble = Math.sin(share * Math.PI * 2) * (1 - share) * 0.5;
    splat.position.set(x, terrain.height(x) + 0.03, Z.splat);
    splat.rotation.z = Math.atan(terrain.roadHeight(x + 0.5) - terrain.roadHeight(x - 0.5));
    splat.scale.set(Math.min(1, 0.45 + share * 2) * (SPLAT_SIZE + wobble), SPLAT_SIZE - wobble, 1);
  }

  private showGhost(deltaS: number, blend: number): void {
    const { ghost, ghostModel } = this;
    const driving =
      ghost && this.ghostInStep && !ghost.finished && this.run.ticking && this.run.log.drivenTicks > 0;
    ghostModel.mist.opacity = approach(ghostModel.mist.opacity, driving ? GHOST_OPACITY : 0, 5.2, deltaS);
    ghostModel.visible = ghostModel.mist.opacity > 0.01;
    if (ghostModel.visible) ghostModel.pose(blend);
  }
}
