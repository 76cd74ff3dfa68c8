import { Color } from 'three';
import { samePoint, type Beam } from '../rules/beams.js';
import type { Report } from '../rules/trial.js';
import { loadColour, type BridgeKit } from './bridge-kit.js';
import type { Editor } from '../input/editor.js';
import { MATERIAL_COLOURS } from './palettes.js';
import type { Playback } from './playback.js';
import { midpoint } from '../input/snapping.js';
import type { Tutor } from '../input/tutor.js';

const REFUSED = new Color(0xff3b30);
const CHOSEN = new Color(0xffffff);
const ghostColour = new Color();
const SLACK_PIECES = 6;
/** Without colour aids, a beam gets its gauge from this load on. */
const GAUGE_FROM = 0.55;
const POP_S = 0.28;

export type Peaks = ReadonlyMap<Beam, Report['loads'][number] & { readonly first: boolean }>;

const gaugePx = (scale: number) => Math.max(10, Math.min(20, scale * 0.62));

/** The design at rest, with what the last test found. `newest` swells for a moment. */
export function drawDesign(
  kit: BridgeKit,
  editor: Editor,
  peaks: Peaks,
  scale: number,
  newestAgeS: number,
): void {
  const { run, draft, joints } = editor;
  const pop = newestAgeS < POP_S ? 1 + Math.sin((newestAgeS / POP_S) * Math.PI) * 0.7 : 1;
  for (const beam of run.beams) {
    const { material, from, to } = beam;
    const chosen = beam === editor.inspected;
    kit.beam(
      material,
      from[0],
      from[1],
      to[0],
      to[1],
      beam === run.beams.at(-1) ? pop : 1,
      chosen ? CHOSEN : undefined,
    );
    const found = peaks.get(beam);
    if (!found) continue;
    const load = Math.abs(found.peak);
    const px = gaugePx(scale) * (found.first ? 1.7 : 1);
    kit.mark(load > 1 ? 'broken' : 'gauge', (from[0] + to[0]) / 2, (from[1] + to[1]) / 2, px, load);
  }
  joints.forEach((joint, index) => kit.joint(joint[0], joint[1], index < editor.anchorCount));
  if (editor.material === 'road')
    for (const [x, y] of editor.deckPoints.slice(1, -1)) kit.mark('dot', x, y, 5);
  if (draft && !samePoint(draft.from, draft.to)) {
    kit.beam(draft.material, ...draft.from, ...draft.to, 1.15, editor.refusal ? REFUSED : undefined);
    kit.joint(...draft.to, false);
  }
  const focus = draft?.to ?? editor.hovered;
  if (focus) kit.mark('ring', ...focus, Math.max(26, scale * 0.95));
}

export function drawSuggestions(kit: BridgeKit, { plan, mode }: Tutor, timeS: number): void {
  plan.forEach((move, index) => {
    if (typeof move === 'string' || 'at' in move || (index > 0 && mode !== 'whole')) return;
    if ('remove' in move) return kit.mark('broken', ...midpoint(move), 22);
    const px = move.add === 'cable' ? 2 : 4;
    kit.ghost(move, CHOSEN, px + 2.5);
    kit.ghost(move, ghostColour.set(MATERIAL_COLOURS[move.add]), px);
    if (index === 0) kit.mark('ring', ...move.to, 22 + Math.sin(timeS * 5) * 3);
  });
}

/** The bridge under test. A load shows as colour, as thickness and, when it is high, on a gauge. */
export function drawTrial(
  kit: BridgeKit,
  playback: Playback,
  inspected: Beam | undefined,
  scale: number,
  allGauges: boolean,
): void {
  const { structure, beams } = playback.trial!;
  const { position, velocity, ends, memberOf, broken, restM } = structure;
  const at = (index: number) => position[index]! - velocity[index]! * playback.lagS;
  for (let bar = 0; bar < structure.barCount; bar++) {
    const beam = beams[memberOf[bar]!]!;
    const ax = at(ends[bar * 2]! * 2);
    const ay = at(ends[bar * 2]! * 2 + 1);
    const bx = at(ends[bar * 2 + 1]! * 2);
    const by = at(ends[bar * 2 + 1]! * 2 + 1);
    const load = playback.loadOf(bar);
    const slackM = beam.material === 'cable' ? restM[bar]! - Math.hypot(bx - ax, by - ay) : 0;
    if (slackM > 0.004) drawSlack(kit, ax, ay, bx, by, Math.sqrt(slackM * restM[bar]! * 0.375));
    else
      kit.beam(
        beam.material,
        ax,
        ay,
        bx,
        by,
        1 + load * load * 0.6,
        broken[bar] ? undefined : loadColour(load),
      );
    if (broken[bar]) continue;
    if (beam === inspected) kit.mark('ring', (ax + bx) / 2, (ay + by) / 2, 30);
    if (allGauges || load > GAUGE_FROM) kit.mark('gauge', (ax + bx) / 2, (ay + by) / 2, gaugePx(scale), load);
  }
  for (let node = 0; node < structure.jointCount; node++)
    kit.joint(at(node * 2), at(node * 2 + 1), node < structure.anchorCount);
}

/** A parabola, which is how a slack cable nearly hangs. */
function drawSlack(kit: BridgeKit, ax: number, ay: number, bx: number, by: number, sagM: number): void {
  let [x, y] = [ax, ay];
  for (let piece = 1; piece <= SLACK_PIECES; piece++) {
    const share = piece / SLACK_PIECES;
    kit.beam(
      'cable',
      x,
      y,
      (x = ax + (bx - ax) * share),
      (y = ay + (by - ay) * share - 4 * sagM * share * (1 - share)),
    );
  }
}
