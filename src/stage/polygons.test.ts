import { expect } from '@open-wc/testing';
import { Triangle, Vector3 } from 'three';
import { fade, Polygons } from './polygons.js';
import { times } from './times.js';

const values = (geometry, name) => [...geometry.getAttribute(name).array];

/** A triangle that faces away from the camera counts against it. */
function areaOf({ index, attributes: { position } }) {
  const areas = times(index.count / 3, (at) => {
    const corners = index.array.slice(at * 3, at * 3 + 3);
    const triangle = new Triangle().setFromAttributeAndIndices(position, ...corners);
    return triangle.getArea() * triangle.getNormal(new Vector3()).z;
  });
  return areas.reduce((sum, area) => sum + area);
}

describe('Polygons', () => {
  it('covers each shape once, facing the camera', () => {
    const polygons = new Polygons().rect(0, 1, 1, 4, 3);
    expect(areaOf(polygons.build())).to.equal(6);
    expect(areaOf(polygons.oval(0, 9, 9, 2, 1, 200).build())).to.be.closeTo(6 + 2 * Math.PI, 0.01);
    expect(areaOf(polygons.dome(0, 0, 0, 2, 1, 100).build())).to.be.closeTo(6 + 3 * Math.PI, 0.01);
  });

  it('fades by height, and no further than its two colours', () => {
    const geometry = new Polygons().rect(fade(0xff0000, 0, 0x0000ff, 4), 0, -5, 1, 1).build();
    expect(values(geometry, 'color')).to.deep.equal([1, 0, 0, 1, 0, 0, 0.75, 0, 0.25, 0.75, 0, 0.25]);
  });

  it('puts a distant shape where a slanting camera shows it as given', () => {
    const slanted = new Polygons((x, y, depth) => [x - depth / 2, y, -depth]);
    expect(values(slanted.rect(0, 1, 2, 3, 4, 10).build(), 'position').slice(0, 3)).to.deep.equal([
      -4, 2, -10,
    ]);
  });

  it('gives faces that meet their own normals, when lit', () => {
    // prettier-ignore
    const polygons = new Polygons().face(0, [[0, 0, 0], [1, 0, 0], [0, 1, 0]]).face(0, [[0, 0, 0], [0, 1, 0], [0, 0, 1]]);
    expect(polygons.build().hasAttribute('normal')).to.equal(false);
    expect(values(polygons.build({ lit: true }), 'normal').join('')).to.equal('001001001100100100');
  });
});
