// What a game's view and its dialogs see of the play mode.
import { samePuzzle } from '../../core/identity.js';
import type { Navigation } from '../../saves/navigation.js';
import { bestOf } from '../../saves/results.js';
import type { DialogHost } from '../../stage/game.js';
import type { Controls, ViewHost } from '../../stage/view-host.js';
import { tools } from '../../ui/tools.js';
import type { Words } from '../../ui/words.js';
import type { Actions } from './actions.js';
import type { Attempt } from './attempt.js';

export interface HostSource {
  /** Undefined only before the first puzzle, when a view has nothing to show or to play. */
  attempt(): Attempt | undefined;
  navigation(): Navigation;
  readonly actions: Actions;
  readonly words: Words;
  openPanel(name: string): void;
}

export function createControls({ attempt, navigation, actions, words, openPanel }: HostSource): Controls {
  const autosave = () => attempt()!.autosave;
  return {
    reader: {
      get data() {
        return autosave().data;
      },
      get best() {
        return bestOf(autosave().saves.record, autosave().playthrough.options);
      },
      get ghost() {
        const { ghost } = navigation();
        return ghost && samePuzzle(ghost.options, autosave().playthrough.options) ? ghost : undefined;
      },
      get hintNotes() {
        return autosave().hintNotes;
      },
      openPanel,
    },
    move: (move, joined) => attempt()?.move(move, joined) ?? false,
    undo: () => attempt()?.undo(),
    redo: () => attempt()?.redo(),
    restart: actions.restart,
    hint: actions.hint,
    countHint: (note) => autosave().countHint(note),
    undoToWinnable: () => void attempt()?.undoToWinnable(),
    tools(...names) {
      const current = attempt()!;
      const { canUndo, canRedo, started, run } = current.playthrough;
      return tools(words, names, {
        undo: { action: () => current.undo(), disabled: !canUndo },
        redo: { action: () => current.redo(), disabled: !canRedo },
        restart: { action: actions.restart, disabled: !started },
        hint: { action: actions.hint, disabled: current.thinking || run.status !== 'playing' },
      });
    },
  };
}

export function createDialogHost(
  viewHost: ViewHost,
  { attempt, navigation, actions, openPanel }: HostSource,
): DialogHost {
  const autosave = () => attempt()!.autosave;
  const inPack = <Choice>(options: Choice) => ({ ...options, pack: viewHost.options.pack });
  const own: Omit<DialogHost, keyof ViewHost> = {
    get run() {
      return autosave().playthrough.run;
    },
    get today() {
      return autosave().saves.context.today();
    },
    get difficultyFixed() {
      return Boolean(navigation().page.difficulty);
    },
    get practice() {
      return autosave().practice;
    },
    get data() {
      return autosave().data;
    },
    updateData(change) {
      // What the run has earned so far may be about to be spent.
      autosave().flush();
      autosave().saves.updateData(change);
      viewHost.refresh();
    },
    bestOn: (options) => bestOf(autosave().saves.record, inPack(options)),
    play: (options) => actions.choose(inPack(options)),
    openPanel,
    search: async (search) => attempt()?.search(search),
  };
  return Object.setPrototypeOf(own, viewHost) as DialogHost;
}
