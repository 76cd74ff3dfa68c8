import type { TemplateResult } from 'lit';
import type { PlayOptions } from '../audio/sound-set.js';
import type { LooseOptions, Options } from '../core/options.js';
import type { Recording } from '../core/recording.js';
import type { MoveOf, Run } from '../core/rules.js';
import type { Search } from '../core/search.js';
import type { Translate } from '../i18n/messages.js';

export type IconName =
  | 'back'
  | 'calendar'
  | 'chart'
  | 'check'
  | 'close'
  | 'expand'
  | 'help'
  | 'hint'
  | 'levels'
  | 'lock'
  | 'next'
  | 'pause'
  | 'play'
  | 'redo'
  | 'restart'
  | 'rotate'
  | 'settings'
  | 'share'
  | 'shuffle'
  | 'star'
  | 'stop'
  | 'trophy'
  | 'undo';

/** A shared icon, or a path on a 24 × 24 grid, drawn as a round 2.4 stroke unless it is filled. */
export type Icon = IconName | { readonly path: string; readonly filled?: boolean };

export interface ButtonSpec {
  /** Becomes `data-action`, for styles and tests. */
  readonly name: string;
  readonly label: string;
  readonly action: () => void;
  readonly icon?: Icon;
  /** `round` (default with an icon) hides the label; `tool` puts it under the icon; `wide` beside it. */
  readonly shape?: 'round' | 'tool' | 'wide';
  readonly primary?: boolean;
  readonly disabled?: boolean;
  /** Makes it a toggle. */
  readonly pressed?: boolean;
}

export interface Settings {
  readonly colourAids: boolean;
  /** False when the player or the system asks for less motion: no shakes, parallax or particles. */
  readonly motion: boolean;
  /** The game's own `switches`. */
  readonly switches: Readonly<Record<string, boolean>>;
}

export interface Best {
  readonly score: number;
  readonly stars: number;
}

/** Everything that a view may ask of the shell. */
export interface ViewHost<R extends Run = Run, Key extends string = never, Data = unknown> {
  /** Those of the run on show. Not set until the first `open`. */
  readonly options: Options;
  readonly settings: Settings;
  /** The game's title, or the page's `label`. */
  readonly title: string;
  /** The player's calendar date, `YYYY-MM-DD`. */
  readonly today: string;
  /** Whether the page's author set `difficulty`, so that the player is not offered the choice. */
  readonly difficultyFixed: boolean;
  /** The run that a shared link brought to race on this puzzle. Its shape is checked, but it is not replayed. */
  readonly ghost: Pick<Recording<MoveOf<R>>, 'options' | 'moves' | 'tick' | 'score'> | null;

  /** Plays at once, and calls `view.show` before it returns. `joined` adds it to the previous move's undo step. */
  move(move: MoveOf<R>, joined?: boolean): boolean;
  undo(): void;
  redo(): void;
  restart(): void;
  /** Searches, counts the hint, and calls `view.showHint`. */
  hint(): void;
  /** Records help that the view gave by itself. */
  countHint(): void;
  /** Undoes to the latest position that can be won. */
  undoToWinnable(): void;
  /** Opens another puzzle, closing any dialog. It goes on from a saved game of that puzzle unless `fresh`. */
  play(options: LooseOptions, fresh?: boolean): void;
  save(): Recording<MoveOf<R>>;
  /** Runs a search across frames. Gives undefined if another puzzle was opened meanwhile. */
  search<Result>(search: Search<Result>): Promise<Result | undefined>;

  /** What `game.readData` makes of storage. */
  readonly data: Data;
  /** `change` gets the latest stored value, which another tab may have written, and returns a new one. */
  updateData(change: (data: Data) => Data): void;
  /** The best result on this device, on this puzzle or on the one given. It includes a run that has just ended. */
  best(options?: Options): Best | undefined;
  /** Whether the level picker lets the player choose this level. */
  isUnlocked(level: number): boolean;

  /** Asks for frames, until `animate` returns false. Input, `open` and `show` already do. */
  requestFrame(): void;
  /** Renders the HUD and any dialog again, soon. Not for every frame: write fast figures through lit's `ref`. */
  refresh(): void;
  openPanel(name: string): void;
  /** Shares the puzzle by link, after `text`. */
  share(text?: string): void;
  /** Shows a short message under the top bar, and announces it. */
  toast(text: string, button?: { readonly label: string; readonly action: () => void }): void;
  /** Tells screen readers. */
  announce(text: string): void;
  sound(effect: string, options?: PlayOptions): void;
  drone(name: string, level: number, pitch?: number): void;
  vibrate(patternMs: number | number[]): void;

  /** A message of the game's or the shell's in the player's language. Numbers are formatted. */
  readonly t: Translate<Key>;
  icon(icon: Icon): TemplateResult;
  button(spec: ButtonSpec): TemplateResult;
  /** The shared labelled buttons, wired up and disabled when they cannot act. */
  tools(...names: ('undo' | 'redo' | 'restart' | 'hint')[]): TemplateResult;
  /** The teaching hand, for `hud().layer`. It taps each point in turn, or drags through them. */
  hand(
    points: readonly { readonly x: number; readonly y: number }[],
    gesture: 'tap' | 'drag',
  ): TemplateResult;
}
