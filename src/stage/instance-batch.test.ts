import { expect } from '@open-wc/testing';
import { BoxGeometry, Color, Matrix4, MeshBasicMaterial, Object3D, Vector3 } from 'three';
import { InstanceBatch } from './instance-batch.js';

const batchOf = (capacity, tilt) =>
  new InstanceBatch(new BoxGeometry(), new MeshBasicMaterial(), capacity, tilt);
const matrixOf = ({ mesh }, index) => new Matrix4().fromArray(mesh.instanceMatrix.array, index * 16);
const coloursOf = ({ mesh }) => [...mesh.instanceColor.array.slice(0, mesh.count * 3)].join('');

describe('InstanceBatch', () => {
  it('places a copy as three would, whatever stood in its place before', () => {
    const batch = batchOf(2, 0.4);
    const pose = new Object3D();
    pose.rotation.set(1, 2, 3);
    batch.addPose(pose);
    batch.clear();
    batch.add(1, 2, 3, 0, 4, 0.7, 5, 6);
    pose.position.set(1, 2, 3);
    pose.rotation.set(0.4, 0, 0.7);
    pose.scale.set(4, 5, 6);
    batch.addPose(pose);
    const wanted = matrixOf(batch, 1).elements;
    matrixOf(batch, 0).elements.forEach((value, at) => expect(value).to.be.closeTo(wanted[at], 1e-5));
  });

  it('stretches a line from end to end', () => {
    const batch = batchOf(1);
    batch.addLine(1, 1, 4, 5, 2, 0, 10);
    const away = (from, to) =>
      new Vector3(...from).applyMatrix4(matrixOf(batch, 0)).distanceTo(new Vector3(...to));
    expect(away([-0.5, 0, 0], [1, 1, 2])).to.be.below(1e-5);
    expect(away([0.5, 0.5, 0], [0, 8, 2])).to.be.below(1e-5);
  });

  it('leaves out what is too small to see, and what does not fit', () => {
    const batch = batchOf(2);
    batch.add(0, 0, 0, 0xffffff, 0);
    batch.addLine(1, 1, 1, 1, 0, 0xffffff, 1);
    for (const colour of [0xff0000, new Color(0, 1, 0), '#00f']) batch.add(0, 0, 0, colour, 1);
    batch.addPose(new Object3D());
    expect(coloursOf(batch)).to.equal('100010');
  });

  it('keeps the first copies if asked, uploads only those in use, and is not drawn empty', () => {
    const batch = batchOf(9);
    expect(batch.mesh.visible).to.equal(false);
    for (const colour of [0xff0000, 0x00ff00, 0x00ff00]) batch.add(0, 0, 0, colour, 1);
    batch.clear(1);
    batch.add(0, 0, 0, 0x0000ff, 1);
    batch.commit();
    expect(coloursOf(batch)).to.equal('100001');
    expect(batch.mesh.visible).to.equal(true);
    expect(batch.mesh.instanceMatrix.updateRanges).to.deep.equal([{ start: 0, count: 32 }]);
  });
});
