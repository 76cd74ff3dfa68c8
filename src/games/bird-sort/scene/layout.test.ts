import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { BOTTOM_BAR_PX, TOP_BAR_PX } from '../../../stage/view.js';
import { layOut, neighbour } from './layout.js';

const SLACK = 1e-6;

describe('the Bird Sort layout', () => {
  it('keeps every branch between the bars and clear of the others, with its birds inside its tap area', () => {
    const boxes = fc.record({
      width: fc.integer({ min: 300, max: 2600 }),
      height: fc.integer({ min: 240, max: 1600 }),
    });
    fc.assert(
      fc.property(boxes, fc.integer({ min: 2, max: 16 }), (box, count) => {
        const { perches, unitPx } = layOut(box, count);
        expect(perches).to.have.length(count);
        for (const { area, x, side, stem } of perches) {
          expect(area.left).to.be.above(-SLACK);
          expect(area.right * unitPx).to.be.below(box.width + SLACK);
          expect(area.bottom * unitPx).to.be.above(BOTTOM_BAR_PX - SLACK);
          expect(area.top * unitPx).to.be.below(box.height - TOP_BAR_PX + SLACK);
          expect(x + side * (stem + 3.5)).to.be.within(area.left, area.right);
          const overlapping = perches.filter(
            ({ area: other }) =>
              Math.min(area.right, other.right) - Math.max(area.left, other.left) > SLACK &&
              Math.min(area.top, other.top) - Math.max(area.bottom, other.bottom) > SLACK,
          );
          expect(overlapping).to.have.length(1);
        }
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it('makes birds large on a phone held either way', () => {
    expect(layOut({ width: 390, height: 844 }, 3).unitPx).to.be.above(80);
    expect(layOut({ width: 390, height: 844 }, 14).unitPx).to.be.above(43);
    expect(layOut({ width: 844, height: 390 }, 14).unitPx).to.be.above(37);
  });

  it('moves the cursor along rows and columns, and wraps', () => {
    const layout = layOut({ width: 390, height: 557 }, 7);
    expect([neighbour(layout, 0, 1, 0), neighbour(layout, 0, -1, 0)]).to.deep.equal([1, 6]);
    expect([
      neighbour(layout, 1, 0, 1),
      neighbour(layout, 5, 0, 1),
      neighbour(layout, 0, 0, -1),
    ]).to.deep.equal([3, 1, 6]);
  });
});
