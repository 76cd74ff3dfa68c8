import { html, nothing } from 'lit';
import { hasScore } from '../../core/recording.js';
import type { ButtonSpec } from '../../stage/view-host.js';
import type { GameSession } from '../game-session.js';
import { share } from '../sharing.js';
import { button } from './button.js';
import type { Dialog } from './dialog.js';
import { stars } from './icons.js';
import { puzzleName } from './puzzle-name.js';

export function resultsDialog(session: GameSession): Dialog {
  const { ui, keeper, embed } = session;
  const { t } = session.translator;
  const { playthrough, ending } = session.play!;
  const { run, options, rules } = playthrough;
  const own = session.view.results?.() ?? {};
  const scores = session.scores.board;
  const scored = hasScore(rules, run.status);
  const score = t('score', { count: run.score });
  const best = keeper.progress.best(options);
  const boast = t('share.result', { title: session.title, puzzle: puzzleName(session, options), score });

  const again: ButtonSpec = {
    name: 'again',
    label: t('again'),
    icon: 'restart',
    action: () => void session.tryAgain(true),
  };
  const next = own.next
    ? { name: 'next', icon: 'play' as const, ...own.next }
    : run.status === 'won' && nextPuzzle(session);
  const lesser: ButtonSpec[] = next ? [again] : [];
  lesser.push({ name: 'menu', label: t('menu'), icon: 'levels', action: () => ui.openDialog('menu') });
  if (embed.element.host?.sharing !== false) {
    const action = () => void share(session, own.shareText ?? (scored ? boast : undefined));
    lesser.push({ name: 'share', label: t('share'), icon: 'share', action });
  }

  let record;
  if (ending?.newBest) record = html`<p class="badge">${t('best.new')}</p>`;
  else if (scored && best && best.score !== run.score) {
    record = html`<p class="note">${t('best', { score: t('score', { count: best.score }) })}</p>`;
  }

  return {
    title: own.title ?? t(run.status === 'won' ? 'won' : 'lost'),
    body: html`<div class="outcome">
        ${run.status === 'won' && run.stars ? stars(run.stars, t('stars', { count: run.stars })) : nothing}
        ${scored ? html`<p class="score">${score}</p>` : nothing} ${record}
      </div>
      ${scores?.renderStanding()} ${own.body} ${scores?.renderBoards('results')}`,
    footer: html`${button({ ...(next || again), shape: 'wide', primary: true })}${lesser.map(button)}`,
  };
}

function nextPuzzle(session: GameSession): ButtonSpec {
  const { level, seed, daily, puzzle } = session.play!.playthrough.options;
  const oneOff = daily || puzzle;
  return {
    name: 'next',
    label: session.translator.t(oneOff ? 'more' : 'next'),
    icon: 'play',
    action: () =>
      void session.choose(oneOff ? { level: session.keeper.progress.level } : { level: level + 1, seed }),
  };
}
