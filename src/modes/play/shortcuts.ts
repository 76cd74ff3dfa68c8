import type { Key } from '../../stage/view.js';
import type { Actions } from './actions.js';
import type { Attempt } from './attempt.js';

/** The keys that every game with undo has. True if this was one. */
export function pressShortcut({ key, shift }: Key, attempt: Attempt, actions: Actions): boolean {
  if (!attempt.playthrough.rules.undoable) return false;
  if (key === 'y' || (key === 'z' && shift)) attempt.redo();
  else if (key === 'z') attempt.undo();
  else if (key === 'r') actions.restart();
  else if (key === 'h') actions.hint();
  else return false;
  return true;
}
