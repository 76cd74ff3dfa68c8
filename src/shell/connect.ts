import type { Embed, Session } from '../api/session.js';
import type { Game, Key } from '../stage/view.js';
import { GameSession } from './game-session.js';
import { listenToKeys, type KeyTarget } from './key-input.js';
import { listenToPointers } from './pointer-input.js';
import { askForHint } from './ui/tools.js';

/** Puts a game and its interface into an element's box. */
export function connect(embed: Embed, game: Game): Session {
  const session = new GameSession(embed, game);
  const { ui, attention } = session;
  const target: KeyTarget = {
    view: session.view,
    get takesInput() {
      return session.running && !ui.isCovered;
    },
    wake() {
      // Behind the Resume button, only that button starts a run in motion again.
      if (!attention.engaged || session.play?.ending) attention.engage();
      ui.focusUnlessInside();
    },
    gesture: () => session.sound.gesture(),
    requestFrame: () => session.picture.requestFrame(),
    shortcut: (key) => shortcut(session, key),
  };
  listenToPointers(ui.frame, ui.surface, target);
  listenToKeys(ui.frame, target);
  return session;
}

function shortcut(session: GameSession, { key, shift, repeat }: Key): boolean {
  const { ui, play } = session;
  if (!play || session.attention.paused === 'break') return false;
  if (key === 'Escape') {
    if (!repeat) ui.escape();
    return true;
  }
  if (!session.running || ui.isCovered || !session.game.rules.undoable) return false;
  if (key === 'y' || (key === 'z' && shift)) play.redo();
  else if (key === 'z') play.undo();
  else if (key === 'r') void session.tryAgain(false);
  else if (key === 'h') askForHint(session);
  else return false;
  return true;
}
