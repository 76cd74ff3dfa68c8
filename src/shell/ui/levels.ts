import { html, nothing } from 'lit';
import type { GameSession } from '../game-session.js';
import { button } from './button.js';
import type { Dialog } from './dialog.js';
import { icon, stars } from './icons.js';

const PAGE_SIZE = 20;

export function lockRule({ keeper, play }: GameSession): (level: number) => boolean {
  const won = keeper.progress.levelStars();
  const reached = [1, keeper.progress.level, keeper.attributes.choice.level];
  const { options } = play!.playthrough;
  if (!options.seed && !options.daily && !options.puzzle) reached.push(options.level);
  return (level) => reached.includes(level) || won.has(level) || won.has(level - 1);
}

export function levelsDialog(session: GameSession): Dialog {
  const { ui, keeper, game, play } = session;
  const { t } = session.translator;
  const { options } = play!.playthrough;
  const current = options.seed || options.daily || options.puzzle ? keeper.progress.level : options.level;
  const won = keeper.progress.levelStars();
  const isUnlocked = lockRule(session);
  // Puzzles go on past the last level, and so does the list for a player who gets there.
  const count = Math.max(game.levelCount, current, keeper.progress.level);
  const first = (Math.floor((current - 1) / PAGE_SIZE) + ui.pageTurns) * PAGE_SIZE + 1;
  const last = Math.min(count, first + PAGE_SIZE - 1);

  const cell = (level: number) => {
    const open = isUnlocked(level);
    const earned = won.get(level);
    const result = earned ? t('stars', { count: earned }) : t('levels.won');
    const name = t(open ? 'level' : 'levels.locked', { level });
    const mark = earned
      ? stars(earned, result)
      : earned === 0
        ? icon('check')
        : open
          ? nothing
          : icon('lock');
    return html`<button
      class="button level ${level === current ? 'primary' : ''}"
      part="button"
      data-action="level-${level}"
      aria-label=${earned === undefined ? name : `${name}, ${result}`}
      aria-disabled=${open ? nothing : 'true'}
      @click=${() => open && session.choose({ level })}
    >
      <span>${level}</span>${mark}
    </button>`;
  };
  const turn = (name: 'earlier' | 'later', by: number, disabled: boolean) =>
    button({
      name,
      label: t(`levels.${name}`),
      icon: by < 0 ? 'back' : 'next',
      disabled,
      action: () => ui.turnPage(by),
    });

  return {
    title: t('levels'),
    body: html`<div class="levels">
      ${Array.from({ length: last - first + 1 }, (_, index) => cell(first + index))}
    </div>`,
    footer:
      count > PAGE_SIZE
        ? html`${turn('earlier', -1, first === 1)}<span class="range">${first}–${last}</span
            >${turn('later', 1, last === count)}`
        : undefined,
  };
}
