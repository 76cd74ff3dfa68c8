import type { Clue } from '../rules/clues.js';
import type { Mark } from '../rules/marking.js';
import { MAX_GUESSES, type Misses, type Refusal, type State } from '../rules/run.js';
import { isFreePlay } from './free-play.js';
import type { Dialogs, Host } from '../host.js';

const PLACES = [1, 2, 3, 4, 5] as const;

export const capitals = (text: string) => text.toUpperCase();

export function boardName({ t }: Host, board: number): string {
  return t('board', { number: board + 1 });
}

export function placeName({ t }: Host, place: number): string {
  return t(`place.${PLACES[place]!}`);
}

function wordClue(host: Host, clue: Clue): string {
  const { t } = host;
  const letter = capitals(clue.letter);
  if ('place' in clue) return t(`clue.${clue.kind}`, { letter, place: placeName(host, clue.place) });
  return t(clue.count === 0 ? 'clue.none' : `clue.${clue.kind}`, { letter, count: clue.count });
}

/** One sentence for each board, or one for both where they agree. */
export function wordMisses(host: Host, misses: Misses): string {
  const clues = misses.map(({ clue }) => wordClue(host, clue));
  if (clues[0] === clues[1]) return host.t('clue', { board: host.t('bothBoards'), clue: clues[0]! });
  return misses
    .map(({ board }, index) => host.t('clue', { board: boardName(host, board), clue: clues[index]! }))
    .join(' ');
}

export function wordRefusal(host: Host, refusal: Refusal): string {
  return refusal.reason === 'hard' ? wordMisses(host, refusal.misses) : host.t(`refused.${refusal.reason}`);
}

/** "C absent, R correct, …" */
export function spellMarks({ t }: Host, guess: string, marks: readonly Mark[]): string {
  return marks.map((mark, place) => `${capitals(guess[place]!)} ${t(`mark.${mark}`)}`).join(', ');
}

/** What a screen reader hears after a guess. */
export function wordGuess(host: Host, { guesses, guessesLeft, boards }: State): string {
  const row = guesses.length - 1;
  const reports = boards.flatMap(({ marks, solved }, board) => {
    if (!marks[row]) return [];
    const clue = solved ? host.t('solved') : spellMarks(host, guesses[row]!, marks[row]);
    return host.t('clue', { board: boardName(host, board), clue });
  });
  const ending = boards[0]!.answer
    ? wordAnswers(host, boards)
    : host.t('guessesLeft', { count: guessesLeft });
  return [`${capitals(guesses[row]!)}.`, ...reports, ending].join(' ');
}

export function wordAnswers({ t }: Host, [first, second]: State['boards']): string {
  return t('answers', { first: capitals(first!.answer!), second: capitals(second!.answer!) });
}

const SQUARES = { correct: '🟩', present: '🟨', absent: '⬛' };
const HIGH_CONTRAST_SQUARES = { ...SQUARES, correct: '🟧', present: '🟦' };
const UNUSED_ROW = '➖'.repeat(5);

/** Both boards as coloured squares, without a letter of any word. A star marks hard mode. */
export function shareGrid(host: Dialogs, { guesses, boards, difficulty }: State): string {
  const { options, settings, title, t } = host;
  const squares = settings.colourAids ? HIGH_CONTRAST_SQUARES : SQUARES;
  const isLevel = !options.seed && !options.puzzle;
  const name =
    options.daily ?? (isLevel ? t('level', { level: options.level }) : isFreePlay(options) && t('free'));
  const counts = boards.map(({ solved, marks }) => (solved ? marks.length : 'X')).join('&');
  const heading = [
    title,
    name,
    `${counts}/${MAX_GUESSES}${difficulty === 'hard' ? '*' : ''}`,
    host.practice && `(${t('practice.name')})`,
  ];
  const rows = guesses.map((_, row) =>
    boards.map(({ marks }) => marks[row]?.map((mark) => squares[mark]).join('') ?? UNUSED_ROW).join(' '),
  );
  return [heading.filter(Boolean).join(' '), ...rows].join('\n');
}
