import { Vector3 } from 'three';
import type { InstanceBatch } from '../../../stage/instance-batch.js';
import { Polygons } from '../../../stage/polygons.js';
import { refusalOf, type Board, type Move } from '../rules/board.js';
import { swayingBatch } from './foliage.js';
import type { Trees } from './trees.js';

const TRAIL_DOTS = 14;
const GOLD = 0xffcf33;
const GUIDE_Z = 3;

const from = new Vector3();
const to = new Vector3();

/** Arrowheads over the places where the lifted bird may land, and the dotted way of a hint. */
export class Guides {
  private readonly arrows: InstanceBatch;

  constructor(private readonly trees: Trees) {
    const arrow = new Polygons();
    for (const [fill, radius] of [
      [0x6f6470, 0.46],
      [0xffffff, 0.32],
    ] as const) {
      // A chevron with round ends that points along x, drawn as two rows of dots.
      for (let step = -6; step <= 6; step++)
        arrow.oval(fill, 0.4 - Math.abs(step) * 0.12, step * 0.13, radius, radius, 12);
    }
    this.arrows = swayingBatch(arrow.build(), 40, { value: 0 });
  }

  get mesh() {
    return this.arrows.mesh;
  }

  /** `aimed` is the branch under the finger or the keyboard's cursor. */
  draw(board: Board, lifted: number | null, aimed: number | null, hint: Move | null, nowS: number): void {
    const { arrows, trees } = this;
    arrows.clear();
    const bob = Math.abs(Math.sin(nowS * 4)) * 0.14;
    for (let branch = 0; branch < board.length; branch++) {
      const hinted = hint?.[1] === branch;
      if (!hinted && (hint || lifted === null || refusalOf(board, [lifted, branch]))) continue;
      trees.seat(branch, board[branch]!.length, to);
      const strong = hinted || branch === aimed;
      const [colour, size] = strong ? [GOLD, 0.27] : [0xffffff, 0.19];
      arrows.add(to.x, to.y + 0.34 + bob, GUIDE_Z, colour, size, -Math.PI / 2);
    }
    if (hint) this.drawTrail(board, hint, nowS);
    arrows.commit();
  }

  private drawTrail(board: Board, [source, target]: Move, nowS: number): void {
    const { arrows, trees } = this;
    trees.seat(source, board[source]!.length - 1, from).y += 0.8;
    trees.seat(target, board[target]!.length, to).y += 0.85;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const count = Math.min(TRAIL_DOTS, Math.ceil(from.distanceTo(to) * 1.7) + 1);
    const rise = 1.6 + Math.abs(dx) * 0.5;
    for (let dot = 0; dot < count; dot++) {
      const share = (dot + ((nowS * 1.8) % 1)) / count;
      const x = from.x + dx * share;
      const y = from.y + dy * share + rise * share * (1 - share);
      const angle = Math.atan2(dy + rise * (1 - 2 * share), dx);
      arrows.add(x, y, GUIDE_Z, 0xffffff, 0.15 * Math.min(1, share * 8, (1 - share) * 8), angle);
    }
  }
}
