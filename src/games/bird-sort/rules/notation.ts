import type { Notation } from '../../../core/notation.js';
import { asWarning } from '../../../core/problems.js';
import { checkDraft } from './check.js';
import { mistake, writeDraft, type Draft } from './draft.js';
import { parseDraft } from './parse.js';
import { solveDraft } from './solve-draft.js';

export const notation: Notation<Draft> = {
  parse: parseDraft,
  check: checkDraft,
  write: writeDraft,

  *solve(draft) {
    const result = yield* solveDraft(draft);
    if ('code' in result) return [result];
    const cause = `has too many positions to try. Its par of ${result.solution.length} may be beaten.`;
    return result.parIsFewest ? [] : [asWarning(mistake('par-not-fewest', cause))];
  },
};
