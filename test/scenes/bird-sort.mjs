export const branchAt = (player, branch) => player.centreOf(`[data-cell="${branch}"]`);

export async function tapMoves(player, moves) {
  for (const branch of moves.flat()) await player.tap(await branchAt(player, branch));
}

/** Plays a shortest solution through the API, but for its last `left` moves, and shows that position at rest. */
async function skipAhead(player, left) {
  const moves = await player.solution();
  await player.element.evaluate(
    async (element, moves) => {
      for (const move of moves) await element.move(move);
      await element.restore(await element.save());
    },
    moves.slice(0, -left),
  );
  return moves.slice(-left);
}

async function win(player) {
  await tapMoves(player, await skipAhead(player, 1));
}

export const scenes = {
  first: { attributes: { level: 1 }, play: (player) => player.watch(0.4) },
  middle: { attributes: { level: 9 } },
  late: {
    attributes: { level: 250 },
    async play(player) {
      const [[from]] = await skipAhead(player, 32);
      await player.tap(await branchAt(player, from));
      await player.watch(0.5);
    },
  },
  hint: {
    attributes: { level: 40 },
    async play(player) {
      await skipAhead(player, 12);
      await player.press('hint');
      await player.watch(1);
    },
  },

  win: { attributes: { level: 20 }, play: (player) => win(player).then(() => player.untilDialog('results')) },
  // The nearest thing to losing: no bird can move.
  loss: {
    attributes: { puzzle: 'aeeb/bdad/eebc/caac/dbdc/' },
    async play(player) {
      await tapMoves(player, [[0, 5]]);
      await player.watch(1);
    },
  },
};

export const quick = {
  attributes: { level: 1 },
  async finish(player) {
    await tapMoves(player, await player.solution());
    await player.untilStatus('won');
  },
};
