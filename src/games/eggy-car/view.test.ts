import { expect } from '@open-wc/testing';
import { puzzleFor } from './rules/index.js';
import { EggyRun } from './rules/run.js';
import { DriveScene } from './scene/drive-scene.js';
import { packPresses, unpackPresses } from './presses.js';
import { Ghost } from './scene/ghost.js';
import { pedalOfKey, Pedals } from './input/pedals.js';

const PUZZLE = puzzleFor({ level: 1 });

describe('Eggy Car: pedals', () => {
  it('obeys the latest finger, and falls back on one that is still down', () => {
    const moves = [];
    const pedals = new Pedals((pedal) => moves.push(pedal));
    pedals.press(1, 'gas');
    pedals.press(2, 'brake');
    pedals.press(1, 'gas');
    pedals.release(2);
    pedals.release(9);
    pedals.releaseAll();
    pedals.releaseAll();
    expect(moves).to.deep.equal(['gas', 'brake', 'gas', 'coast']);
  });

  it('knows A and D by letter and by place', () => {
    const keys = [
      ['a', 'KeyQ'],
      ['q', 'KeyA'],
      ['в', 'KeyD'],
      ['ArrowRight', 'Numpad6'],
      ['x', 'KeyX'],
    ];
    expect(keys.map(([key, code]) => pedalOfKey({ key, code }))).to.deep.equal([
      'brake',
      'brake',
      'gas',
      'gas',
      undefined,
    ]);
  });
});

describe('Eggy Car: the ghost', () => {
  it('drives the stored run again, leaving with the player and catching up in small steps', () => {
    const presses = [
      { tick: 100, move: 'gas' },
      { tick: 180, move: 'brake' },
      { tick: 180, move: 'coast' },
    ];
    const run = new EggyRun(PUZZLE);
    for (let tick = 0; tick < 300; tick++) {
      for (const press of presses) if (press.tick === tick) run.move(press.move);
      run.tick();
    }
    const ghost = new Ghost(PUZZLE, unpackPresses(packPresses(presses)));
    let calls = 1;
    while (!ghost.keepUp(200)) calls++;
    expect(calls).to.equal(10);
    expect(ghost.run.state).to.deep.equal(run.state);
  });
});

describe('Eggy Car: the picture', () => {
  it('draws the car between two ticks', () => {
    const run = new EggyRun(PUZZLE);
    const driveScene = new DriveScene();
    driveScene.resize({ width: 800, height: 400, pixelRatio: 1 });
    driveScene.open(run, undefined, 0);
    run.move('gas');
    const places = Array.from({ length: 60 }, () => (run.tick(), driveScene.ticked(), run.state.car.x));
    driveScene.animate(0.01, 0.25);
    expect(driveScene.car.body.position.x).to.be.closeTo(places[58] * 0.75 + places[59] * 0.25, 1e-9);
  });

  for (const [width, height] of [
    [844, 390],
    [320, 700],
    [1600, 320],
  ]) {
    it(`keeps the car, the egg and the coming ground in a ${width}×${height} box`, () => {
      const run = new EggyRun(PUZZLE);
      const driveScene = new DriveScene();
      const { camera } = driveScene;
      const inView = ({ x, y }, marginM) =>
        Math.abs(x - camera.position.x) < camera.right - marginM &&
        Math.abs(y - camera.position.y) < camera.top - marginM;
      driveScene.resize({ width, height, pixelRatio: 1 });
      driveScene.open(run, undefined, 0);
      while (run.ticking && run.score < 400) {
        run.move(run.hint().next().value.move);
        run.tick();
        driveScene.ticked();
        driveScene.animate(1 / 60, 1);
        const { car, egg, distance } = run.state;
        const ahead = { x: car.x + 5, y: run.terrain.roadHeight(car.x + 5) };
        expect([inView(car, 1.1), inView(egg, 0.7), inView(ahead, 0)], `at ${distance} m`).to.deep.equal([
          true,
          true,
          true,
        ]);
      }
      expect(run.score).to.equal(400);
    });
  }
});
