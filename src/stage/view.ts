import type { CSSResult, TemplateResult } from 'lit';
import type { Camera, Scene } from 'three';
import type { SoundSet } from '../audio/sound-set.js';
import type { LooseOptions, Options } from '../core/options.js';
import type { CueOf, Hint, MoveOf, Rules, Run } from '../core/rules.js';
import type { GameMessages, Translate } from '../i18n/messages.js';
import type { Icon, ViewHost } from './view-host.js';

/** The top of the box, in CSS pixels, that the menu button and the headline cover. */
export const TOP_BAR_PX = 60;
/** The bottom of the box that one row of buttons covers. */
export const BOTTOM_BAR_PX = 72;

export interface Box {
  /** CSS pixels. */
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

export interface Pointer {
  readonly id: number;
  /** CSS pixels from the top left of the box, whatever transforms the page applies. */
  readonly x: number;
  readonly y: number;
  readonly type: 'mouse' | 'touch' | 'pen';
  /** 0 for a finger or the main button, 2 for the right one. */
  readonly button: number;
  readonly timeMs: number;
}

export interface Key {
  /** What the key means, such as `a`, `Enter` or `ArrowLeft`. Letters are lower case. */
  readonly key: string;
  /** Where the key is, such as `KeyA`. */
  readonly code: string;
  readonly shift: boolean;
  readonly repeat: boolean;
}

export type Markup = TemplateResult | string | undefined;

/** The game's DOM over the picture. Only buttons and `.touchable` elements take input; the rest lets it through. */
export interface Hud {
  readonly topLeft?: Markup;
  /** Default: the name of the puzzle, such as "Level 3". */
  readonly topCenter?: Markup;
  /** Stands to the left of the menu button. */
  readonly topRight?: Markup;
  readonly bottomLeft?: Markup;
  readonly bottomCenter?: Markup;
  readonly bottomRight?: Markup;
  /** Covers the whole box, under the bars: a keyboard, pedals, a teaching hand, a mirror for screen readers. */
  readonly layer?: Markup;
}

/** A dialog of the game's own, listed in the menu. One named `levels` replaces the level picker. */
export interface Panel {
  readonly title: string;
  readonly icon: Icon;
  render(): Markup;
}

/** What the game adds to the results dialog, around the stars, the score and the buttons. */
export interface Results {
  /** Default: the message `won` or `lost`. */
  readonly title?: string;
  readonly body?: Markup;
  /** Goes before the link when the player shares. */
  readonly shareText?: string;
  /** Replaces the main button, which otherwise is the next level after a win and another try after a loss. */
  readonly next?: { readonly label: string; readonly action: () => void };
}

export type Change = 'move' | 'refusal' | 'tick' | 'undo' | 'redo' | 'restart';

/** The picture and the controls of one element. It holds no rules, and nothing that undo would restore. */
export interface View<R extends Run = Run> {
  readonly scene: Scene;
  readonly camera: Camera;
  /** Turns on shadow maps while this view is drawn. */
  readonly shadows?: boolean;
  /** Allows a pixel ratio of 3 and not only 2, for fine lettering. */
  readonly sharp?: boolean;
  /** Game seconds for each real second; read every frame. Default 1. */
  readonly timeScale?: number;
  /** How long the ending plays before the results dialog opens; read when the run ends. */
  readonly endingS: number;

  /** Comes before the first `open`, and whenever the box or the pixel ratio changes. */
  resize(box: Box): void;
  /**
   * Shows any position cold, at rest, dropping animations and half-made input. The next frame may be the only one,
   * so it must look finished. `host.options` is already that of this run.
   */
  open(run: R): void;
  /** Animates to a new position. Undo and restart bring another run object. Rules never wait for the picture. */
  show(run: R, cues: readonly CueOf<R>[], change: Change): void;
  /** The shell words a hint without a move, unless this returns true. */
  showHint(hint: Hint<MoveOf<R>>): boolean | void;
  /**
   * Comes before each drawing; `deltaS` is at most 0.1, and 0 for a still. `blend` is how far the clock is from the
   * last tick to the next, 0 to 1. Returns whether it wants another frame; frames also go on while the run ticks.
   */
  animate(deltaS: number, blend: number): boolean;
  /** Once for each ending that the player reached, never for a restored one: bank coins and statistics here. */
  ended?(run: R): void;
  /** A setting or the language changed. */
  settingsChanged?(): void;

  /** True claims the gesture, so the page does not scroll. Unclaimed pointers are still reported. */
  pointerDown?(pointer: Pointer): boolean;
  /** Also comes for a hovering mouse. */
  pointerMove?(pointer: Pointer): void;
  pointerUp?(pointer: Pointer, cancelled: boolean): void;
  /** True keeps the wheel from scrolling the page. */
  wheel?(pointer: Pointer, deltaPx: number): boolean;
  /**
   * True keeps the key from the page. Tab and browser shortcuts never come here. If the view passes, the shell takes
   * Escape for the menu, and in games with undo Z, Y or Shift+Z, R and H for undo, redo, restart and hint.
   */
  keyDown?(key: Key): boolean;
  keyUp?(key: Key): void;
  /** The game is pausing or has lost focus: let go of every key and drag. Moves are still accepted. */
  releaseInput?(): void;

  /** Rendered after each change except ticks, and on `host.refresh()`. */
  hud(): Hud;
  panels?(): Readonly<Record<string, Panel>>;
  results?(): Results;
  /** An illustration for the top of How to play, above the messages `help.1`, `help.2`, … and `help.keys`. */
  helpPicture?(): Markup;
  /**
   * Frees the GPU's copy of what is not in `scene`, when the element leaves the page; the stage frees what is.
   * The element may come back, so the view must stay usable.
   */
  dispose?(): void;
}

/** What `games/<tag>/game.ts` exports as `game`. */
export interface Game<
  R extends Run = Run,
  Key extends string = never,
  Data = unknown,
> extends GameMessages<Key> {
  readonly rules: Rules<unknown, R>;
  /** How many levels the picker lists. */
  readonly levelCount: number;
  /** Switches added to Settings, with their defaults. The message `setting.<name>` labels each. */
  readonly switches?: Readonly<Record<string, boolean>>;
  /** Adopted by the shadow root beside the shell's styles. */
  readonly styles?: CSSResult;
  /** The score server keeps an all-time table of its daily puzzles. */
  readonly hasAllTime?: boolean;
  /** Dark dialogs and buttons. */
  readonly dark?: boolean;
  /** What a shared link carries beside the puzzle: a run to race, or work that opens as it was left. */
  readonly shares?: 'ghost' | 'work';
  /**
   * The move that goes from an ending or a trial back to the player's work. In such a game, trying again plays it
   * and does not restart, and every level's work is kept, also after a win.
   */
  readonly backToWork?: MoveOf<R>;
  /**
   * The game's own stored data, such as coins or statistics. Gives the starting value for `undefined`, upgrades older
   * shapes, and throws for what it cannot read, which is then set aside.
   */
  readData?(stored: unknown): Data;
  /** Adds the player's standing choices (`setup`, `difficulty`) to each fresh attempt. Attributes win over it. */
  personalise?(options: LooseOptions, data: Data): LooseOptions;
  /** Asked as a run ends, before `view.ended`. Practice opens the next level, but is no score to keep or send. */
  isPractice?(run: R, data: Data): boolean;
  /** Replaces "Level 3", "Today's puzzle" and so on in the headline and in lists, where it returns a name. */
  namePuzzle?(options: Options, t: Translate<Key>): string | undefined;
  createView(host: ViewHost<R, Key, Data>): View<R>;
  loadSounds(): Promise<{ sounds: SoundSet }>;
}
