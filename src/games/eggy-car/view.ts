import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Change, Hint } from '../../core/rules.js';
import type { Box, Hud, Key, Pointer, View } from '../../stage/view.js';
import { times } from '../../stage/times.js';
import { unpackPresses, type Press } from './presses.js';
import { knownBuild } from './profile.js';
import { puzzleFor } from './rules/index.js';
import type { Pedal } from './rules/rig.js';
import type { Cue, EggyRun } from './rules/run.js';
import { hasRamp, LIP_M, STRETCH_M } from './rules/stretch.js';
import { DriveScene } from './scene/drive-scene.js';
import { Feedback } from './scene/feedback.js';
import { Ghost } from './scene/ghost.js';
import { pedalOfKey, Pedals } from './input/pedals.js';
import { signsPicture } from './hud/pictures.js';
import type { Host } from './host.js';
import type { Key as MessageKey } from './messages/en.js';
import { coinCount, shopButtons } from './hud/shop-buttons.js';

/** A player whose best here is under this is still told what the signs mean. */
const LEARNER_M = 300;
/** A best shorter than this gets no flag. */
const LEAST_BEST_M = 10;
const ANNOUNCE_EVERY_M = 250;
const CHEVRON = { path: 'M8 4l8 8-8 8' };

export class EggyView implements View<EggyRun> {
  readonly endingS = 1.3;
  private readonly driveScene = new DriveScene();
  readonly scene = this.driveScene.scene;
  readonly camera = this.driveScene.camera;
  private readonly feedback: Feedback;
  private readonly pedals = new Pedals((pedal) => pedal !== this.run.log.pedal && this.host.move(pedal));
  private readonly odometer = createRef<HTMLElement>();
  private box!: Box;
  private run!: EggyRun;
  private ghost?: Ghost;
  /** The distance to beat: a friend's, or else the player's own best before this run. */
  private targetM = 0;
  private learner = false;
  private shownM = 0;
  private lesson?: MessageKey;

  constructor(private readonly host: Host) {
    this.feedback = new Feedback(host);
  }

  resize(box: Box): void {
    this.box = box;
    this.driveScene.resize(box);
  }

  open(run: EggyRun): void {
    const { reader } = this.host;
    if (run !== this.run) {
      const bestM = reader?.best?.score ?? 0;
      this.run = run;
      this.ghost = this.findGhost();
      this.targetM = reader?.ghost?.score ?? bestM;
      if (this.targetM < LEAST_BEST_M) this.targetM = 0;
      this.learner = !!reader && Math.max(bestM, ...reader.data.ghosts.map(({ score }) => score)) < LEARNER_M;
    }
    this.shownM = run.score;
    this.lesson = this.findLesson();
    this.settingsChanged();
    this.driveScene.open(run, this.ghost, this.targetM);
  }

  show(run: EggyRun, cues: readonly Cue[], change: Change): void {
    if (change !== 'tick') return;
    const { host, driveScene } = this;
    driveScene.ticked();
    for (const cue of cues) {
      driveScene.react(cue);
      this.feedback.play(cue, run.log.ticks);
      if (cue.type === 'coin') host.refresh();
    }
    if (!run.ticking) this.pedals.releaseAll();
    if (run.score !== this.shownM) this.passMetre();
    const lesson = this.findLesson();
    if (lesson !== this.lesson) host.refresh();
    this.lesson = lesson;
  }

  showHint({ move }: Hint<Pedal>): void {
    if (move) this.host.toast(this.host.t(move));
  }

  animate(deltaS: number, blend: number): boolean {
    this.feedback.engine(this.run);
    return this.driveScene.animate(deltaS, blend);
  }

  settingsChanged(): void {
    this.driveScene.sprays.enabled = this.host.settings.motion;
    this.host.refresh();
  }

  pointerDown({ id, x, button }: Pointer): boolean {
    if (!this.run.ticking || button !== 0) return false;
    this.pedals.press(id, x < this.box.width / 2 ? 'brake' : 'gas');
    return true;
  }

  pointerMove(pointer: Pointer): void {
    if (this.pedals.has(pointer.id)) this.pointerDown({ ...pointer, button: 0 });
  }

  pointerUp({ id }: Pointer): void {
    this.pedals.release(id);
  }

  keyDown(key: Key): boolean {
    const pedal = pedalOfKey(key);
    if (pedal && this.run.ticking) this.pedals.press(key.code || key.key, pedal);
    const again = key.key === 'r' || (!this.run.ticking && (key.key === 'Enter' || key.key === ' '));
    if (again && !key.repeat) this.host.restart();
    return again || pedal !== undefined;
  }

  keyUp(key: Key): void {
    this.pedals.release(key.code || key.key);
  }

  releaseInput(): void {
    this.pedals.releaseAll();
  }

  hud(): Hud {
    const { host, run, targetM, box } = this;
    const { t } = host;
    const waiting = run.log.drivenTicks < 0;
    const chevrons = times(3, () => host.icon(CHEVRON));
    const pedal = (name: 'gas' | 'brake') =>
      html`<div class="eggy-pedal ${name} ${run.log.pedal === name ? 'held' : ''}" aria-hidden="true">
        <span class="eggy-arrow">${chevrons}</span><span>${chevrons}</span><b>${t(name)}</b>
      </div>`;
    const target = t(host.reader?.ghost ? 'rival' : 'best', { score: t('score', { count: targetM }) });
    return {
      topLeft: html`<span class="pill">${coinCount(host, host.reader?.data.coins ?? run.log.coins)}</span>`,
      topCenter: html`<div class="eggy-distance">
        <b ${ref(this.odometer)} .textContent=${live(t('score', { count: run.score }))}></b>
        ${targetM ? html`<small class=${run.score > targetM ? 'beaten' : ''}>${run.score > targetM ? t(host.reader?.ghost ? 'ahead' : 'best.new') : target}</small>` : nothing}
      </div>`,
      bottomCenter: waiting && run.ticking ? shopButtons(host, 'round') : undefined,
      layer: run.ticking
        ? html`${pedal('brake')}${pedal('gas')}
          ${this.lesson ? html`<p class="coach eggy-coach ${waiting ? 'waiting' : ''}">${t(this.lesson)}</p>` : nothing}
          ${waiting && this.learner ? host.hand([{ x: box.width - 52, y: box.height - 62 }], 'tap') : nothing}`
        : undefined,
    };
  }

  helpPicture() {
    return html`<div class="eggy-stage">${signsPicture()}</div>`;
  }

  private findGhost(): Ghost | undefined {
    const { ghost: shared, data } = this.host.reader ?? {};
    const { puzzle } = this.run;
    if (shared) return new Ghost(puzzleFor(shared.options), shared.moves as readonly Press[], shared.tick);
    const own = data?.ghosts.find(({ terrain }) => terrain === puzzle.terrain);
    const build = knownBuild(own?.build);
    return own && build && new Ghost({ ...puzzle, build }, unpackPresses(own.pedals), own.tick);
  }

  /** The message that teaches what the road ahead asks for. */
  private findLesson(): MessageKey | undefined {
    const { log, rig, terrain } = this.run;
    if (!this.learner) return undefined;
    if (log.distanceM < 4) return 'lesson.gas';
    if (log.distanceM > 15 && log.distanceM < 45) return 'lesson.gently';
    const { x } = rig.chassis.position;
    const { feature, index } = terrain.stretchAt(x);
    if (feature === 'rolling' || x - index * STRETCH_M > LIP_M - 4) return undefined;
    return hasRamp(feature) ? 'lesson.ramp' : 'lesson.crest';
  }

  private passMetre(): void {
    const { host, run, targetM, shownM } = this;
    const text = host.t('score', { count: run.score });
    this.shownM = run.score;
    if (this.odometer.value) this.odometer.value.textContent = text;
    if (Math.floor(run.score / ANNOUNCE_EVERY_M) > Math.floor(shownM / ANNOUNCE_EVERY_M)) host.announce(text);
    if (!targetM || shownM > targetM || run.score <= targetM) return;
    this.driveScene.sprays.confetti(run.rig);
    host.sound('best');
    host.announce(host.t(host.reader?.ghost ? 'ahead' : 'best.new'));
    host.refresh();
  }
}
