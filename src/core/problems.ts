import { OptionError } from './options.js';

/** Cells, branches and words count from 0, as in moves. A field is a path such as `anchors[1]`. */
export type Place =
  | { readonly cell: readonly [x: number, y: number] }
  | { readonly branch: number }
  | { readonly word: number }
  | { readonly field: string };

/** Something wrong or doubtful in an author's text. */
export interface Problem {
  /** Says which kind it is, and never changes. */
  readonly code: string;
  readonly severity: 'error' | 'warning';
  /** In English, for the author: the cause, and where it can, the cure. */
  readonly message: string;
  /** Null where it is about the whole puzzle. */
  readonly at: Place | null;
}

/** As much of a text as could be read, and what could not. */
export interface Parsed<Draft> {
  readonly draft: Draft;
  readonly problems: readonly Problem[];
}

export const isError = ({ severity }: Problem): boolean => severity === 'error';

export const asWarning = (problem: Problem): Problem => ({ ...problem, severity: 'warning' });

export const refusalFor = ({ message }: Problem): OptionError => new OptionError('puzzle', message);

/** The draft, if it is fit to play. Otherwise throws `OptionError` for the first error. */
export function acceptDraft<Draft>(
  { draft, problems }: Parsed<Draft>,
  check: (draft: Draft) => Problem[],
): Draft {
  const error = problems.find(isError) ?? check(draft).find(isError);
  if (error) throw refusalFor(error);
  return draft;
}
