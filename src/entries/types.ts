// What the typed entries export for every game. scripts/build/declarations.mjs adds each game's own.
import type { ArcadeElement } from '../element/arcade-element.js';
import type { GameEventMap } from '../api/events.js';
import type { AttributeProps } from '../api/properties.js';

export { ArcadeElement } from '../element/arcade-element.js';
export { GAMES } from '../games/registry.js';
export type { Recording } from '../core/recording.js';
export type { AttributeName } from '../api/attributes.js';
export type { GameDetail, GameEventDetails, GameEventMap } from '../api/events.js';
export type { ArcadeHost, SaveStore } from '../api/host.js';
export type { ErrorCode, GameStatus, HintResult, PuzzleDetail } from '../api/session.js';
export type { AttributeProperties, AttributeProps } from '../api/properties.js';
export type { GameEntry, GameTag } from '../games/registry.js';

/** One game's element, whose events carry that game's moves. */
export type GameElement<Move, State> = {
  addEventListener<Type extends keyof GameEventMap>(
    type: Type,
    listener: (event: GameEventMap<Move>[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof GameEventMap>(
    type: Type,
    listener: (event: GameEventMap<Move>[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
} & ArcadeElement<Move, State>;

/** The props of a game in JSX. React 19 listens for `game-end` when given `ongame-end`. */
export type GameProps<Move = unknown> = AttributeProps & {
  [Type in keyof GameEventMap as `on${Type}`]?: (event: GameEventMap<Move>[Type]) => void;
};

declare global {
  // The events bubble, so any ancestor, the document and the window can listen.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
