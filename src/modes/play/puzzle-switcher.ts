import type { Embed } from '../../api/session.js';
import { sameJson } from '../../core/json.js';
import { OptionError } from '../../core/options.js';
import { Navigation, type Opened } from '../../saves/navigation.js';
import { localDate } from '../../saves/today.js';
import type { Game } from '../../stage/game.js';
import type { Failure } from '../../ui/covers.js';
import type { Configuration } from '../configuration.js';
import { LatestTask } from '../latest-task.js';
import { readLink } from '../share-link.js';

type Opener = (signal: AbortSignal) => Promise<Opened>;

export interface SwitchListener {
  /** Another puzzle is on its way. */
  leaving(): void;
  /** `caughtUp` is true where the player did not ask for it. */
  opened(opened: Opened, caughtUp: boolean): void;
  failed(failure: Failure, detail?: object): void;
  linkRefused(error: Error): void;
  changed(): void;
}

/** Opens one puzzle after another in an element, the latest request winning, and keeps the open one up to date. */
export class PuzzleSwitcher {
  navigation!: Navigation;
  /** A slow store is being asked whether the open puzzle is still as it is shown. */
  isChecking = false;
  private current?: Opened;
  private asked?: unknown;
  private readonly task = new LatestTask();

  constructor(
    private readonly embed: Embed,
    private readonly game: Pick<Game, 'rules' | 'progress'>,
    private readonly configuration: Configuration,
    private readonly listener: SwitchListener,
  ) {}

  get isOpening(): boolean {
    return this.task.isBusy;
  }

  idle(): Promise<void> {
    return this.task.idle();
  }

  /** Opens the attributes' puzzle if it is new, once `ready`. The first time, a shared link comes before it. */
  async followPage(ready: Promise<unknown>): Promise<void> {
    const { choice, storage } = this.configuration.attributes;
    const isFirst = this.asked === undefined;
    if (sameJson({ choice, storage }, this.asked)) return;
    this.asked = { choice, storage };
    await this.open(async (signal) => {
      const opened =
        (isFirst && (await this.openLink(signal, ready))) || (await this.navigate().openPage(signal));
      await ready;
      return opened;
    });
  }

  /** Failures are shown in the box, so this never rejects. */
  open(opener: Opener, caughtUp = false): Promise<void> {
    this.listener.leaving();
    if (!caughtUp) this.current?.autosave.leave();
    const show = (opened: Opened) => {
      this.current = opened;
      this.listener.opened(opened, caughtUp);
    };
    const done = this.task.run(opener, show, (error) => this.fail(error, () => void this.open(opener)));
    this.listener.changed();
    return done;
  }

  /**
   * Looks at the store and the date again, which is done at once unless the store is slow or the puzzle outdated.
   * A slow store is by default known by its last answer. It can be asked, and input can be held until it answers.
   */
  catchUp(slowStore?: 'ask' | 'hold input'): Promise<unknown> | undefined {
    const { current } = this;
    if (!current || this.isOpening) return undefined;
    const replaceIfOutdated = () => {
      if (current !== this.current || this.isOpening || !this.navigation.isOutdated(current))
        return undefined;
      return this.open((signal) => this.navigation.catchUp(current, signal), true);
    };
    const answer = slowStore || !this.configuration.store.isSlow ? current.autosave.refresh() : undefined;
    if (!answer) return replaceIfOutdated();
    this.isChecking ||= slowStore === 'hold input';
    this.listener.changed();
    return answer.then(() => {
      this.isChecking = false;
      this.listener.changed();
      return replaceIfOutdated();
    });
  }

  private navigate(): Navigation {
    const { store, attributes } = this.configuration;
    const context = {
      store,
      storageName: attributes.storage ?? '',
      game: this.game.progress ?? {},
      today: localDate,
    };
    return (this.navigation = new Navigation(context, this.game.rules, attributes.choice));
  }

  private async openLink(signal: AbortSignal, ready: Promise<unknown>): Promise<Opened | undefined> {
    const { element } = this.embed;
    const given = element.host?.link;
    const search = given ? `arcade=${encodeURIComponent(given)}` : element.ownerDocument.location?.search;
    try {
      const link = await readLink(search ?? '', element);
      signal.throwIfAborted();
      return link && (await this.navigate().openLink(link, signal));
    } catch (error) {
      await ready;
      signal.throwIfAborted();
      this.listener.linkRefused(error as Error);
      return undefined;
    }
  }

  private fail(error: Error, retry: () => void): void {
    this.current = undefined;
    if (error instanceof OptionError) {
      const value = this.embed.element.getAttribute(error.option);
      this.listener.failed(
        { code: 'bad-puzzle', message: error.message },
        { attribute: error.option, value },
      );
    } else
      this.listener.failed({ code: 'load-failed', message: `The game could not be loaded. ${error}`, retry });
  }
}
