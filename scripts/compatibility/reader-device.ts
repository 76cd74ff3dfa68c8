import type { BrowserContext, Page } from 'playwright-core';
import { gameOnShow, onDay, putEmbed } from '../../test/compatibility/visit.mjs';
import type { launchSite } from '../../test/support/browser.mjs';
import type { Player } from '../../test/support/player.mjs';
import { manualFrames, playMoves, win, type Attributes } from './page-play.js';

export interface Look {
  readonly game: string;
  readonly attributes: Attributes;
  /** One of the looks in test/compatibility/reader.mjs. */
  readonly look: string;
  /** A game in hand, as the reader left it. */
  readonly left?: object;
}

/** The browser in which the reader plays, one embed at a time. */
export class ReaderDevice {
  readonly inHand: Look[] = [];
  private page?: Page;

  constructor(
    private readonly site: Awaited<ReturnType<typeof launchSite>>,
    readonly context: BrowserContext,
  ) {}

  async wakeOn(day: string): Promise<void> {
    if (this.page) await this.storage().then(() => this.page!.close());
    const options = {
      context: this.context,
      rasterise: false,
      init: [onDay(day), manualFrames],
      allow: /status of 503/,
    };
    this.page = await this.site.open('', options as object);
  }

  async open(game: string, attributes: Attributes = {}): Promise<Player> {
    const player = await putEmbed(this.page, game, attributes);
    await player.pressPlay();
    return player;
  }

  async win(game: string, attributes: Attributes, firstMoves: readonly unknown[] = []): Promise<Player> {
    const player = await this.open(game, attributes);
    await playMoves(player, firstMoves);
    await win(player);
    return player;
  }

  /** Notes the game on show as one that an embed with these attributes must bring back. */
  async leave(player: Player, attributes: Attributes, look = 'game'): Promise<void> {
    const left = await gameOnShow(player);
    this.inHand.push({ game: (await player.call('save')).game, attributes, look, left });
  }

  /** Takes the embed off the page, which makes it save. */
  async storage(): Promise<Record<string, string>> {
    await this.page!.evaluate(() => document.body.replaceChildren());
    return Object.fromEntries(await this.page!.evaluate(() => Object.entries(localStorage).sort()));
  }
}
