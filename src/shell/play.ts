import { copyJson } from '../core/json.js';
import type { Playthrough } from '../core/playthrough.js';
import { runInSlices, type Search } from '../core/search.js';
import type { HintResult } from '../api/session.js';
import type { Change } from '../stage/view.js';
import type { GameSession } from './game-session.js';

/** One puzzle on show: every move passes through here on its way to the picture, the store and the page. */
export class Play {
  /** Set while the run is over. */
  ending?: { readonly newBest: boolean; readonly practice?: boolean };
  thinking = false;
  private startAnnounced = false;
  private endAnnounced = false;
  /** Counts changes of position, so that a search can tell that its answer is stale. */
  private changes = 0;
  private readonly lifetime = new AbortController();

  constructor(
    private readonly session: GameSession,
    readonly playthrough: Playthrough,
  ) {}

  get isInMidMotion(): boolean {
    const { ticking, ticks, run } = this.playthrough;
    return ticking && ticks > 0 && run.status === 'playing';
  }

  open(): void {
    const { run } = this.playthrough;
    this.session.view.open(run);
    if (run.status === 'playing') return;
    this.ending = { newBest: false };
    this.startAnnounced = this.endAnnounced = true;
    this.session.ui.showResults();
  }

  close(): void {
    this.lifetime.abort();
    this.session.picture.cancelCountdown();
  }

  /** Sends `game-start`, once an attempt. True if it did. */
  announceStart(): boolean {
    if (this.startAnnounced) return false;
    this.startAnnounced = true;
    this.session.embed.emit('game-start');
    return true;
  }

  move(value: unknown, joined = false): boolean {
    const { playthrough, session } = this;
    const { legal, cues, rewinds } = playthrough.move(value, joined);
    if (!legal) {
      if (cues.length > 0 && session.running) this.show(cues, 'refusal');
      session.ui.refresh();
      return false;
    }
    // Going back to the drawing board, or on to another trial, begins another attempt.
    if (this.endAnnounced && playthrough.run.status === 'playing' && (rewinds || playthrough.ticking)) {
      this.beginAttempt();
    }
    this.changed(cues, 'move', () =>
      session.embed.emit('game-move', {
        move: playthrough.rules.readMove(value),
        score: playthrough.run.score,
      }),
    );
    return true;
  }

  tick(): void {
    const { playthrough, session } = this;
    const wasPlaying = playthrough.run.status === 'playing';
    const cues = playthrough.tick();
    session.view.show(playthrough.run, cues, 'tick');
    if (wasPlaying) session.keeper.saveLater(playthrough);
    if (!playthrough.ticking) session.ui.refresh();
    this.followEnding();
  }

  undo(count = 1): boolean {
    let undone = 0;
    while (undone < count && this.playthrough.undo()) undone++;
    if (undone > 0) this.changed([], 'undo');
    return undone > 0;
  }

  redo(): boolean {
    const redone = this.playthrough.redo();
    if (redone) this.changed([], 'redo');
    return redone;
  }

  /** Restarts as a step that can be undone. False where it takes a new playthrough. */
  restartInPlace(): boolean {
    const { playthrough } = this;
    const { backToWork } = this.session.game;
    // By way of the drawing board, so that a winning design can be got back with Undo.
    if (this.ending && backToWork !== undefined) this.move(backToWork);
    if (!playthrough.rules.undoable || playthrough.run.status === 'won') return false;
    if (playthrough.restart()) {
      this.beginAttempt();
      this.changed([], 'restart');
    }
    return true;
  }

  async hint(): Promise<HintResult> {
    const { view, ui, translator } = this.session;
    const hint = await this.thinkAboutPosition(() => this.playthrough.hint());
    if (!hint) return { move: null, reason: 'finished' };
    if (!('reason' in hint)) this.countHint();
    const shown = view.showHint(hint);
    this.session.picture.requestFrame();
    if (!('reason' in hint)) return { move: copyJson(hint.move) };
    const key = `hint.${hint.reason}`;
    if (!shown) ui.toast(translator.find(key) ?? translator.t('hint.none'));
    return { move: null, reason: hint.reason };
  }

  countHint(): void {
    this.playthrough.hints++;
    this.session.keeper.saveSoon(this.playthrough);
  }

  async undoToWinnable(): Promise<void> {
    const count = await this.thinkAboutPosition(() => this.playthrough.undosToWinnable());
    if (count) this.undo(count);
  }

  /** Undefined if another puzzle was opened meanwhile. */
  async search<Result>(search: Search<Result>): Promise<Result | undefined> {
    const { signal } = this.lifetime;
    try {
      return await runInSlices(search, signal);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  /** Searches again if the player moves meanwhile. */
  private async thinkAboutPosition<Result>(search: () => Search<Result>): Promise<Result | undefined> {
    this.thinking = true;
    this.session.ui.refresh();
    try {
      for (;;) {
        const { changes } = this;
        const result = await this.search(this.whileUnchanged(search(), changes));
        if (changes === this.changes || this.lifetime.signal.aborted) return result;
      }
    } finally {
      this.thinking = false;
      this.session.ui.refresh();
    }
  }

  private *whileUnchanged<Result>(search: Search<Result>, changes: number): Search<Result | undefined> {
    while (changes === this.changes) {
      const step = search.next();
      if (step.done) return step.value;
      yield;
    }
    return undefined;
  }

  private beginAttempt(): void {
    this.startAnnounced = this.endAnnounced = false;
    if (!this.session.attention.paused) this.announceStart();
  }

  private changed(cues: readonly unknown[], change: Change, tellPage?: () => void): void {
    const { keeper, ui, attention } = this.session;
    this.changes++;
    ui.dismissOffer();
    keeper.saveSoon(this.playthrough);
    if (attention.paused) keeper.flush();
    this.show(cues, change);
    ui.refresh();
    tellPage?.();
    this.followEnding();
  }

  private show(cues: readonly unknown[], change: Change): void {
    const { view, picture, running } = this.session;
    // With no frames to animate in, the picture jumps.
    if (running) view.show(this.playthrough.run, cues, change);
    else view.open(this.playthrough.run);
    picture.requestFrame();
  }

  private followEnding(): void {
    const { session, playthrough } = this;
    const { run } = playthrough;
    if ((run.status !== 'playing') === (this.ending !== undefined)) return;
    session.ui.refresh();
    if (run.status === 'playing') {
      this.ending = undefined;
      session.picture.cancelCountdown();
      session.ui.hideResults();
      return;
    }
    const practice = session.game.isPractice?.(run, session.keeper.progress.data);
    this.ending = { newBest: session.keeper.recordEnding(playthrough, practice), practice };
    if (!practice) session.scores.ended(playthrough.save());
    if (!this.endAnnounced) {
      this.endAnnounced = true;
      session.view.ended?.(run);
      session.embed.emit('game-end', {
        outcome: run.status,
        score: run.score,
        recording: playthrough.save(),
      });
    }
    session.picture.after(session.view.endingS, () => session.ui.showResults());
  }
}
