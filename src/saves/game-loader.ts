import { isRecord, sameJson } from '../core/json.js';
import type { LooseOptions, Options } from '../core/options.js';
import { loadPack } from '../core/packs.js';
import { Playthrough } from '../core/playthrough.js';
import { readOptions } from '../core/read-options.js';
import type { Rules } from '../core/rules.js';
import { Autosave, type AutosaveListener } from './autosave.js';
import { PackSaves, type SavesContext } from './pack-saves.js';
import { beginGame, replayGame, resume } from './resume.js';
import { SharedGame } from './shared-game.js';

/** Turns a puzzle, however it was reached, into the reader's game of it. */
export class GameLoader {
  /** `difficulty` is the one that the page has set, if any. */
  constructor(
    private readonly context: SavesContext,
    private readonly classic: Rules,
    private readonly difficulty: string | null | undefined,
    private readonly listener: AutosaveListener,
  ) {}

  /** Fetches the pack that some options name, and what is stored of it. */
  async savesOf(options: unknown): Promise<PackSaves> {
    const rules = await loadPack(this.classic, isRecord(options) ? options.pack : undefined);
    const saves = new PackSaves(this.context, rules);
    await saves.refresh();
    return saves;
  }

  /** The options of a fresh attempt: the puzzle, the reader's standing choices, and the page's difficulty. */
  settle({ rules, data }: PackSaves, loose: LooseOptions): Options {
    const asked = readOptions(rules, loose);
    const personal = this.context.game.personalise?.(asked, data) ?? asked;
    return readOptions(rules, { ...personal, difficulty: this.difficulty ?? personal.difficulty });
  }

  async resume(saves: PackSaves, loose: LooseOptions, signal?: AbortSignal): Promise<Autosave> {
    const options = this.settle(saves, loose);
    const key = await this.findGame(saves, options);
    const resumed = await resume(saves, key, { options, difficultyFixed: Boolean(this.difficulty), signal });
    return new Autosave(saves, key, resumed, this.listener);
  }

  /** A new attempt at the same puzzle, with whatever the reader has changed since, such as the vehicle. */
  async startOver(autosave: Autosave, conceding: boolean, signal?: AbortSignal): Promise<Autosave> {
    const { rules, options: before, puzzle } = autosave.playthrough;
    const options = this.settle(autosave.saves, before);
    const next = sameJson(before, options)
      ? new Playthrough(rules, options, puzzle)
      : await beginGame(rules, options, signal);
    return autosave.startOver(next, conceding);
  }

  /** Makes an unfinished playthrough the game in hand. */
  async goOnFrom(saves: PackSaves, playthrough: Playthrough): Promise<Autosave> {
    const key = await this.findGame(saves, playthrough.options);
    const autosave = new Autosave(saves, key, { playthrough }, this.listener);
    if (playthrough.started) autosave.saveSoon();
    return autosave;
  }

  async share(saves: PackSaves, playthrough: Playthrough): Promise<SharedGame> {
    const ownKey = await this.findGame(saves, playthrough.options);
    return new SharedGame(playthrough.save(), ownKey, this.context.game.work);
  }

  /** A shared game exactly as it came. */
  async showShared(saves: PackSaves, shared: SharedGame, playthrough: Playthrough): Promise<Autosave> {
    await saves.refresh(shared.key, shared.ownKey);
    return new Autosave(saves, shared.key, { playthrough }, this.listener, shared);
  }

  /** A shared game with any changes that the reader has made to it. */
  async resumeShared(shared: SharedGame, signal?: AbortSignal): Promise<Autosave> {
    const { key, ownKey, recording } = shared;
    const { work } = this.context.game;
    const saves = await this.savesOf(recording.options);
    await saves.refresh(key, ownKey);
    const resumed = saves.games.read(key)
      ? await resume(saves, key, { options: recording.options, difficultyFixed: false, signal })
      : { playthrough: await replayGame(saves.rules, recording, signal) };
    if (work) resumed.playthrough.move(work.leaveTrial);
    return new Autosave(saves, key, resumed, this.listener, shared);
  }

  private async findGame(saves: PackSaves, options: Options): Promise<string> {
    await saves.refresh(...saves.games.keysOf(options));
    return saves.games.find(options);
  }
}
