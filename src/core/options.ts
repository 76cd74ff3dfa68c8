import { quote } from './json.js';

export type Setup = Readonly<Record<string, string | number | boolean>>;

/** What chooses a puzzle, in canonical form. At most one of `puzzle`, `daily` and `seed` is present. */
export interface Options {
  /** Absent in the classic pack, so that its keys, links and recordings are those of the first release. */
  readonly pack?: string;
  /** With `puzzle` or `daily`, the game's default level. */
  readonly level: number;
  readonly seed?: string;
  /** `YYYY-MM-DD`. */
  readonly daily?: string;
  /** An author's text, with `\n` line ends and plain spaces and quotes. */
  readonly puzzle?: string;
  /** Present only in games that have difficulties. */
  readonly difficulty?: string;
  /** What the player changed from the standard game, such as a vehicle. Such games are not ranked. */
  readonly setup?: Setup;
}

/** Options as people write them. */
export interface LooseOptions {
  pack?: string | null;
  level?: number | string | null;
  seed?: string | number | null;
  daily?: string | null;
  puzzle?: string | null;
  difficulty?: string | null;
  setup?: Setup | null;
}

/** Its message is shown to the page's author: it names the cause, and where it can, the cure. */
export class OptionError extends Error {
  override name = 'OptionError';

  constructor(
    readonly option: string,
    message: string,
  ) {
    super(message);
  }
}

export function notAllowed(option: string, value: unknown, allowed: string): OptionError {
  return new OptionError(option, `${option} is ${quote(value)}, but must be ${allowed}.`);
}
