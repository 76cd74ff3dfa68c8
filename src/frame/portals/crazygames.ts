import type { SaveStore } from '../../api/host.js';
import { loadScript } from '../page.js';
import { runPortal } from './run-portal.js';

interface Settings {
  muteAudio: boolean;
}

declare const CrazyGames: {
  SDK: {
    init(): Promise<unknown>;
    environment: 'crazygames' | 'local' | 'disabled';
    data: SaveStore;
    ad: {
      requestAd(
        kind: 'midgame',
        callbacks: Record<'adStarted' | 'adFinished' | 'adError', () => void>,
      ): unknown;
    };
    game: {
      settings: Settings;
      addSettingsChangeListener(listener: (settings: Settings) => void): void;
    } & Record<'loadingStart' | 'loadingStop' | 'gameplayStart' | 'gameplayStop' | 'happytime', () => void>;
  };
};

/** Their data module throws unless it was switched on when the game was submitted. */
function workingStore(): SaveStore | undefined {
  try {
    CrazyGames.SDK.data.getItem('arcade-elements:settings');
    return CrazyGames.SDK.data;
  } catch {
    return undefined;
  }
}

void runPortal(async ({ adStarted, adEnded, setMuted }) => {
  await loadScript('https://sdk.crazygames.com/crazygames-sdk-v3.js');
  const { SDK } = CrazyGames;
  await SDK.init();
  if (SDK.environment === 'disabled') throw new Error('It is disabled on this domain.');
  const { game, ad } = SDK;
  game.loadingStart();
  setMuted(game.settings.muteAudio);
  game.addSettingsChangeListener(({ muteAudio }) => setMuted(muteAudio));
  let hasCelebrated = false;
  return {
    host: { storage: workingStore(), fullscreen: false },
    tracksFocus: true,
    loaded: () => game.loadingStop(),
    playing: (isPlaying) => (isPlaying ? game.gameplayStart() : game.gameplayStop()),
    // It showers their whole page with confetti, so once a visit is enough.
    won() {
      if (!hasCelebrated) game.happytime();
      hasCelebrated = true;
    },
    showAd: () =>
      new Promise<void>((over, failed) => {
        Promise.resolve(ad.requestAd('midgame', { adStarted, adFinished: over, adError: over })).catch(
          failed,
        );
      }).then(adEnded),
  };
});
