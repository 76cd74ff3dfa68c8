import type { ArcadeHost } from '../../api/host.js';

/** One portal's SDK, once it is ready, in the game's terms. Any of these may throw without harm. */
export interface Portal {
  readonly host?: Pick<ArcadeHost, 'storage' | 'fullscreen'>;
  /** True where the portal notices for itself that the player has looked away, and does not want to be told. */
  readonly tracksFocus?: boolean;
  /** Called once, before any other. */
  loaded?(): void;
  /** Never called with the same value twice running. */
  playing?(isPlaying: boolean): void;
  won?(): void;
  /** Offers a break, between levels or runs. Settles when it is over, whether or not an ad was shown. */
  showAd(): Promise<unknown>;
}

/** What a portal may do to the game, at any time. */
export interface Controls {
  /** The game is paused, silent and deaf until `adEnded`. */
  adStarted(): void;
  adEnded(): void;
  setMuted(muted: boolean): void;
}

/** Loads a portal's SDK. Rejects where there is none to be had, and the game then plays without. */
export type Adapter = (controls: Controls) => Promise<Portal>;
