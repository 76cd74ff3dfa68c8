// Plays an embed through its methods, on a page whose frames come only when they are asked for.
import assert from 'node:assert/strict';
import { manualFrames } from '../../test/support/probes.mjs';
import type { Player } from '../../test/support/player.mjs';

export type Attributes = Record<string, string | number>;

interface GameElement {
  readonly status: string;
  readonly score: number;
  readonly state: { readonly pedal: string };
  hint(): Promise<{ move: string }>;
  move(move: unknown): Promise<boolean>;
}

declare function showFrames(count: number, gapMs: number): void;

/** For a page's `init`. Physics then runs as fast as the machine can, and stands still between calls. */
export { manualFrames };

export async function playMoves(player: Player, moves: readonly unknown[]): Promise<void> {
  const legal = await player.element.evaluate(
    (element: GameElement, list: unknown[]) => Promise.all(list.map((move) => element.move(move))),
    moves,
  );
  assert.ok(legal.every(Boolean), JSON.stringify(moves));
}

export async function untilResults(player: Player): Promise<void> {
  await player.until((element: HTMLElement) => {
    showFrames(30, 100);
    return element.shadowRoot!.querySelector('[data-dialog=results]') !== null;
  });
}

export async function win(player: Player): Promise<void> {
  await playMoves(player, await player.solution());
  await untilResults(player);
  assert.equal(await player.get('status'), 'won');
}

/** Plays the first part of the solution. */
export async function begin(player: Player, share = 0.5): Promise<void> {
  const solution: unknown[] = await player.solution();
  await playMoves(player, solution.slice(0, Math.ceil(solution.length * share)));
}

/** Follows the hints as far as `metres`, or until the egg is lost. */
export async function driveTo(player: Player, metres: number): Promise<void> {
  await player.element.evaluate(async (element: GameElement, goalM: number) => {
    while (element.status === 'playing' && element.score < goalM) {
      const { move } = await element.hint();
      if (move !== element.state.pedal) await element.move(move);
      showFrames(1, 100);
    }
  }, metres);
}

export async function crashAfter(player: Player, metres: number): Promise<void> {
  await driveTo(player, metres);
  await player.call('move', 'gas');
  await untilResults(player);
}
