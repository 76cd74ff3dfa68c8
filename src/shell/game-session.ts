import { copyJson, sameJson } from '../core/json.js';
import { OptionError, type LooseOptions } from '../core/options.js';
import type { Playthrough } from '../core/playthrough.js';
import type { Recording } from '../core/recording.js';
import type { Embed, ErrorCode, GameStatus, HintResult, Session } from '../api/session.js';
import type { Game, View } from '../stage/view.js';
import { Attention, type PauseReason } from './attention.js';
import { AttributeReader } from './attributes.js';
import { wouldGainByRotating } from './fullscreen.js';
import { Keeper } from './keeper.js';
import { Picture } from './picture.js';
import { Play } from './play.js';
import { watchPresence } from './presence.js';
import { ScoresLink } from './scores/link.js';
import { readSettings, type AllSettings } from './settings.js';
import { Sound } from './sound.js';
import { Translator } from '../i18n/translator.js';
import { Interface } from './ui/interface.js';
import { createViewHost } from './view-host.js';

type Opener = (signal: AbortSignal) => Promise<Playthrough>;

export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  readonly retry?: () => void;
}

/** One element's loaded game: it opens puzzles, follows the page, and answers the element's methods. */
export class GameSession implements Session {
  readonly keeper: Keeper;
  readonly translator: Translator;
  readonly ui: Interface;
  readonly view: View;
  readonly picture: Picture;
  readonly sound: Sound;
  readonly scores = new ScoresLink(this);
  readonly attention = new Attention({
    pausing: () => this.play && this.view.releaseInput?.(),
    changed: (before) => this.attentionChanged(before),
  });
  settings: AllSettings;
  /** The puzzle on show. */
  play?: Play;
  failure?: Failure;

  private readonly attributeReader: AttributeReader;
  private opening?: { readonly abort: AbortController; done: Promise<void> };
  private presence?: { readonly abort: AbortController; readonly page: Document };
  private asked?: unknown;
  private ready = false;

  constructor(
    readonly embed: Embed,
    readonly game: Game,
  ) {
    this.attributeReader = new AttributeReader(embed, game.rules);
    this.keeper = new Keeper(embed, game);
    this.keeper.useAttributes(this.attributeReader.read());
    this.settings = readSettings(this.keeper.shelf, embed, game);
    this.translator = new Translator(game);
    this.sound = new Sound(game, () => {
      const audible = this.showing && this.attention.active && !embed.element.muted;
      return { music: audible && this.settings.music, effects: audible && this.settings.effects };
    });
    this.ui = new Interface(this);
    this.view = game.createView(createViewHost(this));
    this.picture = new Picture(this.ui.surface, this.view, this);
    this.moved();
  }

  get status(): GameStatus {
    if (this.failure) return 'error';
    if (this.opening || !this.play) return 'loading';
    const { status } = this.play.playthrough.run;
    return status === 'playing' && this.attention.paused ? 'paused' : status;
  }

  get state(): object | null {
    return this.play ? copyJson(this.play.playthrough.state) : null;
  }

  get score(): number | null {
    return this.play?.playthrough.run.score ?? null;
  }

  get identity(): Session['identity'] {
    const options = this.play?.playthrough.options;
    return (
      options && {
        pack: options.pack ?? 'classic',
        level: options.puzzle ? null : options.level,
        seed: options.seed ?? null,
      }
    );
  }

  get title(): string {
    return this.embed.element.getAttribute('label')?.trim() || this.embed.entry.title;
  }

  get showing(): boolean {
    return this.attention.visible && !!this.presence && !!this.play && !this.failure;
  }

  get running(): boolean {
    return this.showing && this.attention.active && !this.opening;
  }

  get ticking(): boolean {
    return this.play?.playthrough.ticking ?? false;
  }

  tick(): void {
    this.play?.tick();
  }

  async sync(): Promise<void> {
    this.keeper.useAttributes(this.attributeReader.read());
    const { choice, difficulty, storage } = this.keeper.attributes;
    const asked = { choice, difficulty, storage };
    const isFirst = this.asked === undefined;
    const translated = this.translator.use(this.embed.language());
    if (!sameJson(asked, this.asked)) {
      this.asked = asked;
      await this.open(async (signal) => {
        const shared = isFirst ? await this.openLink(signal, translated) : undefined;
        const playthrough = shared ?? (await this.keeper.openPagesChoice(signal));
        await translated;
        return playthrough;
      });
    }
    await translated;
    this.settingsChanged();
  }

  settingsChanged(): void {
    this.settings = readSettings(this.keeper.shelf, this.embed, this.game);
    if (this.play) this.view.settingsChanged?.();
    this.picture.requestFrame();
    this.update();
  }

  moved(): void {
    const { element, box } = this.embed;
    const page = element.isConnected && element.ownerDocument.defaultView ? element.ownerDocument : undefined;
    if (page === this.presence?.page) return;
    if (this.presence) {
      this.presence.abort.abort();
      this.presence = undefined;
      this.attention.pause('away');
      this.keeper.flush();
      this.picture.release();
    }
    if (page) {
      this.presence = { abort: new AbortController(), page };
      const listener = {
        resized: () => this.picture.fit() && this.ui.refresh(),
        visibilityChanged: (visible: boolean, wasSeen: boolean) =>
          this.attention.setVisible(visible, wasSeen),
        left: () => this.attention.pause('away'),
        leavingPage: () => this.keeper.flush(),
        surroundingsChanged: () => this.settingsChanged(),
      };
      watchPresence(box, listener, this.presence.abort.signal);
      this.drawFirstFrame();
    }
    this.update();
  }

  async start(byPlayer = false): Promise<void> {
    // A failure that a second try could cure gets one, as with a file that did not arrive.
    this.failure?.retry?.();
    const play = await this.settled();
    if (this.ui.mayTakeFocus(byPlayer)) this.ui.focus();
    // A run that was left in motion waits for the player to be ready.
    if (byPlayer && play.isInMidMotion) this.attention.pause('away');
    else this.resume();
    if (byPlayer) this.sound.gesture();
    if (byPlayer && wouldGainByRotating(this.embed)) this.ui.offerRotation();
  }

  async move(move: unknown): Promise<boolean> {
    await this.game.rules.prepare?.();
    return (await this.engaged()).move(move);
  }

  async undo(): Promise<boolean> {
    return (await this.engaged()).undo();
  }

  async redo(): Promise<boolean> {
    return (await this.engaged()).redo();
  }

  async restart(): Promise<void> {
    const play = await this.engaged();
    if (!play.restartInPlace()) await this.open((signal) => this.keeper.openAgain(play.playthrough, signal));
  }

  async hint(): Promise<HintResult> {
    await this.game.rules.prepare?.();
    return (await this.engaged()).hint();
  }

  pause(): void {
    if (!this.failure) this.attention.pause('api');
  }

  resume(): void {
    if (this.attention.paused === 'menu') this.ui.closeMenus();
    if (!this.failure) this.attention.resume();
  }

  save(): Recording | null {
    return this.play?.playthrough.save() ?? null;
  }

  async restore(recording: unknown): Promise<void> {
    const playthrough = await this.keeper.replay(recording);
    await this.open(() => Promise.resolve(playthrough));
    const play = await this.settled();
    this.keeper.saveSoon(playthrough);
    if (play.isInMidMotion) this.attention.pause('away');
    else this.attention.engage();
  }

  /** The player has chosen another puzzle. */
  async choose(options: LooseOptions, fresh = false): Promise<void> {
    if (!(await this.betweenGames())) return;
    await this.open((signal) => this.keeper.openPlayersChoice(options, fresh, signal));
    this.resume();
  }

  /** The player wants another try. */
  async tryAgain(keepingWork: boolean): Promise<void> {
    if (this.play?.ending && !(await this.betweenGames())) return;
    const { backToWork } = this.game;
    if (this.attention.paused === 'menu') this.ui.closeMenus();
    if (keepingWork && backToWork !== undefined) this.play?.move(backToWork);
    else if (!this.failure) await this.restart();
    this.resume();
  }

  drawingFailed(error: Error): void {
    this.fail({
      code: 'no-webgl',
      message: error.message,
      retry: this.ready ? () => this.redraw() : undefined,
    });
  }

  /** Brings the picture, the sound and the interface in line with the state. */
  update(): void {
    this.picture.update();
    this.sound.update();
    this.scores.update();
    this.ui.refresh();
  }

  /** False if a break is already on, so that a double tap asks for one game only. */
  private async betweenGames(): Promise<boolean> {
    const { host } = this.embed.element;
    if (this.attention.paused === 'break') return false;
    if (host?.betweenGames) await this.attention.takeBreak(() => host.betweenGames!());
    return true;
  }

  private async settled(): Promise<Play> {
    while (this.opening) await this.opening.done;
    if (this.failure || !this.play) throw new Error(this.failure?.message);
    return this.play;
  }

  private async engaged(): Promise<Play> {
    const play = await this.settled();
    this.attention.engage();
    return play;
  }

  private async openLink(
    signal: AbortSignal,
    translated: Promise<unknown>,
  ): Promise<Playthrough | undefined> {
    try {
      return await this.keeper.openLink(signal);
    } catch (error) {
      await translated;
      this.embed.report('bad-link', `The shared link is damaged. ${(error as Error).message}`, false);
      this.ui.toast(this.translator.t('error.bad-link'));
      return undefined;
    }
  }

  /** The latest call wins. Failures are shown in the box, so this never rejects. */
  private open(opener: Opener): Promise<void> {
    if (this.running) this.view.releaseInput?.();
    this.keeper.flush();
    this.opening?.abort.abort();
    const opening = { abort: new AbortController(), done: Promise.resolve() };
    const finish = (then: () => void) => {
      if (this.opening !== opening) return;
      this.opening = undefined;
      then();
    };
    this.opening = opening;
    this.failure = undefined;
    opening.done = (async () => opener(opening.abort.signal))().then(
      (playthrough) => finish(() => this.show(playthrough)),
      (error: Error) => finish(() => this.openingFailed(error, opener)),
    );
    this.update();
    return opening.done;
  }

  private openingFailed(error: Error, opener: Opener): void {
    this.play?.close();
    this.play = undefined;
    if (error instanceof OptionError) {
      const value = this.embed.element.getAttribute(error.option);
      this.fail({ code: 'bad-puzzle', message: error.message }, { attribute: error.option, value });
    } else {
      const retry = () => void this.open(opener);
      this.fail({ code: 'load-failed', message: `The game could not be loaded. ${error}`, retry });
    }
  }

  private show(playthrough: Playthrough): void {
    this.play?.close();
    this.play = new Play(this, playthrough);
    this.ui.closeAll();
    this.picture.fit();
    this.play.open();
    this.picture.requestFrame();
    this.drawFirstFrame();
    if (this.attention.paused === 'menu') this.attention.resume();
    if (this.play.isInMidMotion) this.attention.pause('away');
    if (this.attention.engaged && !this.attention.paused) this.play.announceStart();
    this.update();
  }

  private drawFirstFrame(): void {
    if (this.ready || !this.play || !this.presence) return;
    this.ui.renderNow();
    this.picture.drawNow();
    this.ready = !this.failure;
    if (this.ready) this.embed.emit('game-ready');
  }

  private redraw(): void {
    this.failure = undefined;
    this.picture.requestFrame();
    this.update();
  }

  private fail(failure: Failure, detail?: object): void {
    this.failure = failure;
    this.embed.report(failure.code, failure.message, true, detail);
    this.update();
  }

  private attentionChanged(before: PauseReason | undefined): void {
    const { paused, engaged } = this.attention;
    const { play } = this;
    if (paused) this.keeper.flush();
    // Another game on the site may have changed the settings while this one waited.
    else if (!sameJson(this.settings, readSettings(this.keeper.shelf, this.embed, this.game)))
      this.settingsChanged();
    this.update();
    if (!play || this.failure) return;
    const inPlay = play.playthrough.run.status === 'playing';
    if (inPlay && paused && !before) this.embed.emit('game-pause', { reason: paused });
    if (engaged && !paused && !play.announceStart() && inPlay && before) this.embed.emit('game-resume');
  }
}
