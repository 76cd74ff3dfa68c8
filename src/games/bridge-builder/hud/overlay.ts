import { html, nothing, type TemplateResult } from 'lit';
import { TOP_BAR_PX } from '../../../stage/view.js';
import { samePoint, type Point } from '../rules/beams.js';
import { anchorsOf } from '../rules/crossing.js';
import { MATERIALS } from '../rules/materials.js';
import { VEHICLES } from '../rules/vehicle.js';
import { CRAMPED_PX_PER_M } from '../scene/framing.js';
import { midpoint } from '../scene/midpoint.js';
import type { HudModel } from './hud-model.js';
import { describeDraft, describePeak } from './wording.js';

const LABEL_HALF_WIDTH_PX = 105;
const LABEL_HEIGHT_PX = 44;
/** A fingertip hides about this much. */
const FINGER_PX = 44;

const CLOSE_PX_PER_M = 20;

function label({ camera }: HudModel, at: Point, text: unknown, liftPx: number, name = ''): TemplateResult {
  const { x: pointX, y } = camera.toPixel(at);
  const { width } = camera.box;
  if (pointX < -20 || pointX > width + 20) return html``;
  // With no room under the top bar, the label stands beside the point, on the wider side.
  const asidePx = y - liftPx < TOP_BAR_PX + LABEL_HEIGHT_PX ? LABEL_HALF_WIDTH_PX + liftPx : 0;
  const x = pointX < width / 2 ? pointX + asidePx : pointX - asidePx;
  // Near a side of the box the label slides, so that it stays whole.
  const slide = Math.max(0, 1 - x / LABEL_HALF_WIDTH_PX) - Math.max(0, 1 - (width - x) / LABEL_HALF_WIDTH_PX);
  // Only CSS knows the label's height, so CSS keeps it below the top bar.
  const place = `left:${x}px;top:0;translate:${(slide - 1) * 50}% max(${TOP_BAR_PX}px,${y - liftPx}px - 100%)`;
  return html`<span class="bb-label ${name}" role="status" .style=${place}>${text}</span>`;
}

function beamLabel(model: HudModel) {
  const { host, builder, peaks } = model;
  const { draft, refusal, inspected, run } = builder;
  if (draft) {
    if (samePoint(draft.from, draft.to)) return nothing;
    const why = refusal ? html`<br />${host.t(`refused.${refusal}`, { count: run.beams.length })}` : nothing;
    return label(
      model,
      draft.to,
      html`${describeDraft(host, draft)}${why}`,
      FINGER_PX,
      refusal ? 'bb-bad' : '',
    );
  }
  if (inspected) {
    const found = peaks.get(inspected);
    const figures = found ? describePeak(host, found) : describeDraft(host, inspected);
    return label(model, midpoint(inspected), html`${host.t(inspected.material)}<br />${figures}`, 18);
  }
  const first = run.beams.find((beam) => peaks.get(beam)?.first);
  return first ? label(model, midpoint(first), host.t('first-break'), 20, 'bb-bad') : nothing;
}

function coach(model: HudModel) {
  const { host, builder, tutor } = model;
  const { t, button } = host;
  const { crossing, beams } = builder.run;
  const { next, mode, plan } = tutor;
  if (!next) {
    if (builder.justChosen) {
      const { pricePerM: price, maxLengthM: length } = MATERIALS[builder.material];
      return html`<p class="coach bb-coach" role="status">
        ${t('material.short', { material: t(builder.material), price, length })}
      </p>`;
    }
    if (beams.length > 0 || builder.draft) return nothing;
    const load = t('load', {
      vehicle: t(crossing.vehicle),
      tonnes: VEHICLES[crossing.vehicle].massKg / 1000,
    });
    return html`<p class="coach bb-coach">${load} ${crossing.idea ? t(`tip.${crossing.idea}`) : ''}</p>`;
  }
  let text = t('coach.test');
  if (typeof next === 'object') {
    if (!('add' in next)) text = t('coach.remove');
    else if (mode !== 'lesson') text = t('coach.left', { material: t(next.add), count: plan.length - 1 });
    else if (builder.material !== next.add || builder.erasing)
      text = t('coach.choose', { material: t(next.add) });
    else text = t(next.add === 'road' || !crossing.idea ? 'coach.road' : `tip.${crossing.idea}`);
  }
  if (mode === 'lesson') return html`<p class="coach bb-coach" role="status">${text}</p>`;
  const showAll = () => {
    tutor.mode = 'whole';
    host.refresh();
    host.requestFrame();
  };
  const buildAll = () => plan.slice(0, -1).forEach((move, index) => host.move(move, index > 0));

  const [name, action] =
    mode === 'step' ? (['show-all', showAll] as const) : (['build-all', buildAll] as const);
  return html`<div class="coach bb-coach bb-tutor">
    <span role="status">${text}</span>
    ${next === 'test' ? nothing : button({ name, label: t(name), primary: true, action })}
    ${button({ name: 'close-hint', label: t('close'), icon: 'close', action: model.closeHint })}
  </div>`;
}

function hand({ host, builder, tutor, camera }: HudModel) {
  const { next, mode } = tutor;
  if (typeof next !== 'object' || 'at' in next || mode === 'whole' || builder.draft) return nothing;
  const middle = camera.toPixel(midpoint(next));
  if ('remove' in next) return host.hand([middle, middle], 'tap');
  const ready = next.add === builder.material && !builder.erasing;
  return ready ? host.hand([camera.toPixel(next.from), camera.toPixel(next.to)], 'drag') : nothing;
}

/** Offers a closer look at a cramped board, and the way back from any zoom. */
function zoomButton({ host, builder, camera }: HudModel) {
  if (!camera.steered && camera.pxPerM >= CRAMPED_PX_PER_M) return nothing;
  const action = () => {
    if (camera.steered) camera.steered = false;
    else camera.closeIn(builder.run.beams.at(-1)?.to ?? [3, 0], CLOSE_PX_PER_M);
    host.requestFrame();
    host.refresh();
  };
  const name = camera.steered ? 'zoom-out' : 'zoom-in';
  const icon = { path: `M15 15l6 6M3 10a7 7 0 1 0 0-.1M7 10h6${camera.steered ? '' : 'M10 7v6'}` };
  return html`<span class="bb-zoom">${host.button({ name, label: host.t(name), icon, action })}</span>`;
}

/** The anchors, for screen readers, each where it appears. */
function anchors({ host, builder, camera }: HudModel) {
  return anchorsOf(builder.run.crossing).map((at) => {
    const { x, y } = camera.toPixel(at);
    return html`<span class="sr-only" data-anchor=${String(at)} .style=${`left:${x}px;top:${y}px`}
      >${host.t('anchor', { x: at[0], y: at[1] })}</span
    >`;
  });
}

/** What lies over the drawing board: the coach's line, the teaching hand and the labels on beams. */
export function overlay(model: HudModel): TemplateResult {
  if (model.builder.run.trial) return html``;
  return html`${coach(model)}${model.camera.moving ? nothing : [anchors(model), zoomButton(model), hand(model), beamLabel(model)]}`;
}
