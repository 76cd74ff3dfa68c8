import { sameJson } from '../core/json.js';
import { puzzleKey } from '../core/identity.js';
import { type LooseOptions, type Options } from '../core/options.js';
import { readOptions } from '../core/read-options.js';
import { Playthrough } from '../core/playthrough.js';
import { hasScore, readRecording, RecordingError } from '../core/recording.js';
import { begin, replay } from '../core/replay.js';
import { runInSlices } from '../core/search.js';
import type { Embed } from '../api/session.js';
import type { Game } from '../stage/view.js';
import type { ViewHost } from '../stage/view-host.js';
import { localDate, type Attributes } from './attributes.js';
import { readLink } from './share-link.js';
import { isNumberedLevel, Progress } from './storage/progress.js';
import { Shelf } from './storage/shelf.js';

const SAVE_DELAY_MS = 600;

/** Decides which puzzle is opened and where it resumes, and stores what becomes of it. */
export class Keeper {
  attributes: Attributes = { choice: {}, storage: null };
  shelf = new Shelf(() => undefined);
  progress: Progress;
  /** The puzzle that a shared link brought. Playing it stores nothing. */
  private visit?: { key: string; ghost: ViewHost['ghost'] };
  private unsaved?: { playthrough: Playthrough; timer?: ReturnType<typeof setTimeout> };

  constructor(
    private readonly embed: Embed,
    private readonly game: Game,
  ) {
    this.progress = new Progress(this.shelf, game, '');
  }

  useAttributes(attributes: Attributes): void {
    const { storage } = attributes;
    const moved = storage !== this.attributes.storage;
    this.attributes = attributes;
    if (!moved) return;
    this.flush();
    const { element } = this.embed;
    let told = false;
    this.shelf = new Shelf(
      () => (storage === null ? undefined : (element.host?.storage ?? localStorage)),
      () => {
        if (!told)
          this.embed.report(
            'storage-failed',
            'Storage is blocked or full: progress lasts for this visit.',
            false,
          );
        told = true;
      },
    );
    this.progress = new Progress(this.shelf, this.game, storage ?? '');
  }

  ghostFor(options: Options): ViewHost['ghost'] {
    return this.isVisiting(options) ? this.visit!.ghost : null;
  }

  /** The game that the page's address shares with this element. Rejects if the link is damaged. */
  async openLink(signal: AbortSignal): Promise<Playthrough | undefined> {
    const { element } = this.embed;
    const { rules, shares } = this.game;
    const link = element.host?.link;
    const search = link ? `arcade=${encodeURIComponent(link)}` : element.ownerDocument.location?.search;
    const shared = await readLink(search ?? '', element);
    if (!shared) return undefined;
    const options = readOptions(rules, shared.options);
    const recording = shares && shared.recording ? readRecording(rules, shared.recording) : null;
    const playthrough =
      recording && shares === 'work'
        ? this.backAtWork(await this.replay(recording, signal))
        : await this.begin(this.settle(options), signal);
    const ghost = recording && shares === 'ghost' ? { ...recording, options } : null;
    this.visit = { key: puzzleKey(options), ghost };
    return playthrough;
  }

  /** The attributes' puzzle, or else the one where the player left off. */
  openPagesChoice(signal: AbortSignal): Promise<Playthrough> {
    this.visit = undefined;
    const { choice } = this.attributes;
    if (Object.values(choice).some((value) => value !== undefined)) {
      const daily = choice.daily === 'today' ? localDate() : choice.daily;
      return this.resumeOrBegin(this.settle({ ...choice, daily }), signal);
    }
    const { whereLeftOff, level } = this.progress;
    const fallBack = () => this.resumeOrBegin(this.settle({ level }), signal);
    return (async () => this.resumeOrBegin(this.settle(whereLeftOff), signal))().catch(fallBack);
  }

  async openPlayersChoice(loose: LooseOptions, fresh: boolean, signal: AbortSignal): Promise<Playthrough> {
    const options = this.settle(loose);
    if (!this.isVisiting(options)) this.visit = undefined;
    const playthrough =
      fresh || this.visit ? await this.begin(options, signal) : await this.resumeOrBegin(options, signal);
    if (this.visit) return playthrough;
    if (fresh) this.progress.forgetGame(options);
    this.progress.leaveOffAt(options);
    return playthrough;
  }

  /** A new attempt at the same puzzle, with whatever the player has changed since, such as the vehicle. */
  async openAgain(
    { rules, options: before, puzzle, run, hints }: Playthrough,
    signal: AbortSignal,
  ): Promise<Playthrough> {
    const options = this.settle(before);
    if (!this.isVisiting(options)) this.progress.forgetGame(before);
    if (!sameJson(before, options)) return this.begin(options, signal);
    const again = new Playthrough(rules, options, puzzle);
    // What a hint gave away about an unsolved puzzle is still known after a restart.
    if (rules.best === 'lowest' && run.status === 'playing') again.hints = hints;
    return again;
  }

  async replay(recording: unknown, signal?: AbortSignal): Promise<Playthrough> {
    await this.game.rules.prepare?.();
    return runInSlices(replay(this.game.rules, recording), signal);
  }

  /** Saves soon, so that a long history is not written out for every move of a drag. */
  saveSoon(playthrough: Playthrough): void {
    this.saveLater(playthrough);
    if (this.unsaved) this.unsaved.timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  /** Saves at the next `flush`, which comes with any pause. */
  saveLater(playthrough: Playthrough): void {
    if (!this.unsaved && !this.isVisiting(playthrough.options)) this.unsaved = { playthrough };
  }

  flush(): void {
    if (!this.unsaved) return;
    const { playthrough, timer } = this.unsaved;
    clearTimeout(timer);
    this.unsaved = undefined;
    const { options, run, started, hints } = playthrough;
    // A finished daily puzzle stays finished, and a builder's work outlives its trial.
    const outlivesEnding =
      this.game.backToWork !== undefined || (options.daily && this.game.rules.best === 'lowest');
    const worthKeeping = (started || hints > 0) && (run.status === 'playing' || outlivesEnding);
    if (worthKeeping) this.progress.saveGame(playthrough.save());
    else this.progress.forgetGame(options);
  }

  /** True if the result beats an earlier best. */
  recordEnding(playthrough: Playthrough, practice?: boolean): boolean {
    const { options, run, rules } = playthrough;
    this.saveLater(playthrough);
    this.flush();
    // A win with changed rules, such as a sandbox's, opens no level.
    const counts = hasScore(rules, run.status) && !(rules.best === 'lowest' && options.setup);
    if (this.isVisiting(options) || !counts) return false;
    const { progress } = this;
    if (
      rules.best === 'lowest' &&
      sameJson(progress.whereLeftOff, isNumberedLevel(options) ? { level: options.level } : options)
    ) {
      progress.leaveOffAt({ level: isNumberedLevel(options) ? options.level + 1 : progress.level });
    }
    return progress.recordResult(options, { score: run.score, stars: run.stars ?? 0 }, localDate(), practice);
  }

  private isVisiting(options: Options): boolean {
    return this.visit?.key === puzzleKey(options);
  }

  private settle(loose: LooseOptions): Options {
    const { game } = this;
    const personal = game.personalise?.({ ...loose, setup: undefined }, this.progress.data) ?? loose;
    return readOptions(game.rules, {
      ...personal,
      difficulty: this.attributes.difficulty ?? personal.difficulty,
    });
  }

  private async resumeOrBegin(options: Options, signal: AbortSignal): Promise<Playthrough> {
    const saved = this.progress.savedGame(options);
    try {
      if (saved !== undefined) return this.backAtWork(await this.replay(saved, signal));
    } catch (error) {
      if (!(error instanceof RecordingError)) throw error;
      this.progress.setGameAside(options);
    }
    return this.begin(options, signal);
  }

  private backAtWork(playthrough: Playthrough): Playthrough {
    if (this.game.backToWork !== undefined) playthrough.move(this.game.backToWork);
    return playthrough;
  }

  private async begin(options: Options, signal: AbortSignal): Promise<Playthrough> {
    const { rules } = this.game;
    if (rules.needsPreparing?.(options)) await rules.prepare?.();
    return runInSlices(begin(rules, options), signal);
  }
}
