import { html, nothing } from 'lit';
import type { Options } from '../../core/options.js';
import type { Markup } from '../../stage/view.js';
import { localDate } from '../attributes.js';
import { button } from '../ui/button.js';
import { puzzleName } from '../ui/puzzle-name.js';
import type { Scoreboard } from './scoreboard.js';
import { boardOf, type Entry } from './service.js';
import { renderStanding, renderWhyUnranked } from './standing.js';

const MEDALS = ['gold', 'silver', 'bronze'];

interface Tab {
  readonly name: 'puzzle' | 'today' | 'all-time';
  readonly label: string;
  readonly board: string;
}

/** The results show the boards that the game just played counts on. Best scores shows today's too. */
function tabsFor({ session }: Scoreboard, dialog: 'results' | 'bests'): Tab[] {
  const { options, rules } = session.play!.playthrough;
  const today: Options = { level: options.level, difficulty: options.difficulty, daily: localDate() };
  const tab = (name: Tab['name'], of: Options) => ({
    name,
    label: puzzleName(session, of),
    board: boardOf(rules.game, of),
  });
  const tabs: Tab[] = options.puzzle ? [] : [tab('puzzle', options)];
  if (dialog === 'bests' && options.daily !== today.daily) tabs.push(tab('today', today));
  if (session.game.hasAllTime && (dialog === 'bests' || options.daily)) {
    const label = session.translator.t('scores.all-time');
    tabs.push({ name: 'all-time', label, board: boardOf(rules.game, options, true) });
  }
  return tabs;
}

/** The worldwide boards, under a heading. */
export function renderBoards(scoreboard: Scoreboard, dialog: 'results' | 'bests'): Markup {
  const { translator, ui, play } = scoreboard.session;
  const { t } = translator;
  const tabs = tabsFor(scoreboard, dialog);
  const shown = tabs.find(({ board }) => board === scoreboard.tab) ?? tabs[0];
  if (!shown) return undefined;

  const difficulty = `difficulty.${play!.playthrough.options.difficulty}`;
  const tabButton = (tab: Tab) => {
    const action = () => {
      scoreboard.tab = tab.board;
      ui.refresh();
    };
    return button({ name: `board-${tab.name}`, label: tab.label, pressed: tab === shown, action });
  };
  return html`<h3 class="scores-heading">
      ${t('scores.world')}${translator.find(difficulty) ? ` · ${translator.find(difficulty)}` : nothing}
    </h3>
    ${tabs.length > 1 || dialog === 'bests' ? html`<div class="scores-tabs">${tabs.map(tabButton)}</div>` : nothing}
    ${dialog === 'bests' ? renderStanding(scoreboard, shown.board) : renderWhyUnranked(scoreboard)}
    ${renderListing(scoreboard, shown)}`;
}

function renderListing(scoreboard: Scoreboard, { name, board }: Tab): Markup {
  const { translator, ui } = scoreboard.session;
  const { t } = translator;
  const listing = scoreboard.listing(board);
  const { entries, mine, next, status } = listing;
  const rows = mine && !entries.some(({ id }) => id === mine.id) ? [...entries, mine] : entries;

  const row = ({ id, rank, name: player, score }: Entry) =>
    html`<li class="row scores-row" aria-current=${id === mine?.id ? 'true' : nothing}>
      <span class="scores-place ${MEDALS[rank - 1] ?? ''}">${rank.toLocaleString(translator.language)}</span>
      <span class="grow"><bdi>${player}</bdi></span>
      <b>${t(name === 'all-time' ? 'scores.points' : 'score', { count: score })}</b>
    </li>`;
  const note = (key: Parameters<typeof t>[0]) =>
    html`<p class="note scores-note" data-scores=${key}>${t(key)}</p>`;
  const retry = () => {
    void scoreboard.outbox.flush();
    void scoreboard.reload(board);
    ui.refresh();
  };
  const more = { name: 'more-scores', label: t('scores.more'), action: () => void listing.loadMore() };

  let foot;
  if (status === 'failed') {
    foot = html`${note('scores.down')}${button({ name: 'retry-scores', label: t('retry'), action: retry })}`;
  } else if (rows.length === 0) foot = note(status === 'loading' ? 'loading' : 'scores.none');
  else if (next) foot = button({ ...more, disabled: status === 'loading' });

  return html`${
    rows.length > 0
      ? html`<ol class="rows">
          ${rows.map(row)}
        </ol>`
      : nothing
  }
  ${foot} ${name === 'all-time' ? note('scores.all-time.rule') : nothing}`;
}
