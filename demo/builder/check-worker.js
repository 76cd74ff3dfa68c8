// Checks a puzzle away from the page, because solving a hard one takes a while.
import { describeGame, OptionError, settleOptions, startGame } from '../../dist/rules.js';

async function check({ tag, options }) {
  if (options.puzzle === '') return { kind: 'bad', text: 'Write a puzzle in the box.' };
  const game = await startGame(tag, options);
  const { puzzle } = await settleOptions(tag, options);
  const { endless } = await describeGame(tag, options);
  if (endless) return { kind: 'good', text: 'Ready to play. This game has no end.' };
  if (!puzzle) return { kind: 'good', text: 'Ready to play.' };
  if (!game.solution())
    return {
      kind: 'doubtful',
      text: 'It is valid, but no solution was found. Readers may be stuck.',
      puzzle,
    };
  const { par } = game.state;
  return { kind: 'good', text: `Valid and solvable${par ? `, with a par of ${par}` : ''}.`, puzzle };
}

onmessage = ({ data }) =>
  check(data).then(postMessage, (error) =>
    postMessage(error instanceof OptionError ? { kind: 'bad', text: error.message } : { kind: 'failed' }),
  );
