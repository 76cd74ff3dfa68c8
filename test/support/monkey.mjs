/**
 * Runs in a page that has `manualFrames`. Its taps, drags and keys are dispatched events, sent to whatever lies under
 * the point: real input takes a frame each, which would be minutes a game.
 */
export async function monkey(element, { seed, steps }) {
  let bits = seed;
  const random = () => (bits = (Math.imul(bits, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const root = element.shadowRoot;
  const point = () => ({ clientX: random() * element.clientWidth, clientY: random() * element.clientHeight });
  const under = (at) => root.elementFromPoint(at.clientX, at.clientY) ?? element;
  const send = (target, Type, name, init) =>
    target.dispatchEvent(new Type(name, { bubbles: true, composed: true, cancelable: true, ...init }));
  const pointer = () => ({
    pointerId: pick([1, 1, 2, 3]),
    pointerType: pick(['mouse', 'touch']),
    button: pick([0, 0, 0, 0, 2]),
  });
  const KEYS = [
    ...'adeorstzyh1234 ',
    'Enter',
    'Enter',
    'Backspace',
    'Delete',
    'Escape',
    'ArrowLeft',
    'ArrowRight',
    'ArrowUp',
    'ArrowDown',
  ];
  const ATTRIBUTES = {
    pack: [null, null, 'Classic', 'odd'],
    level: [null, '1', '2', '5', ' 07 ', '0', 'x'],
    seed: [null, null, null, 'a', '<b>'],
    daily: [null, null, null, null, '2027-01-05', 'never'],
    puzzle: [null, null, null, null, null, '{?'],
    difficulty: [null, 'easy', 'HARD', 'odd'],
    lang: [null, 'de', 'ja', 'xx'],
    label: [null, '<i>'],
    storage: [null, 'off', 'other'],
  };
  let saved;

  // A call may be refused only because the puzzle is bad.
  const call = (name, ...args) =>
    element[name](...args).catch((error) => {
      if (element.status !== 'error') throw error;
    });

  function drag(moves) {
    const finger = pointer();
    let at = point();
    const target = under(at);
    send(target, PointerEvent, 'pointerdown', { ...finger, ...at });
    for (let move = 0; move < moves; move++) {
      at = { clientX: at.clientX + random() * 120 - 60, clientY: at.clientY + random() * 120 - 60 };
      send(target, PointerEvent, 'pointermove', { ...finger, ...at });
    }
    // Some fingers stay down, to be joined by others.
    if (random() < 0.05) return;
    send(target, PointerEvent, random() < 0.05 ? 'pointercancel' : 'pointerup', { ...finger, ...at });
    if (moves === 0) send(target, MouseEvent, 'click', { ...at, detail: 1 });
  }

  function press() {
    const key = pick(KEYS);
    const code = /^[a-z]$/.test(key)
      ? `Key${key.toUpperCase()}`
      : /\d/.test(key)
        ? `Digit${key}`
        : key.trim() || 'Space';
    const target = root.activeElement ?? root.querySelector('.surface');
    send(target, KeyboardEvent, 'keydown', { key, code, shiftKey: random() < 0.1 });
    if (random() < 0.8) send(target, KeyboardEvent, 'keyup', { key, code });
  }

  function changeAttribute() {
    const name = element.status === 'error' ? 'puzzle' : pick(Object.keys(ATTRIBUTES));
    const value = pick(ATTRIBUTES[name]);
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }

  function resize() {
    Object.assign(element.style, {
      width: `${300 + random() * 400}px`,
      height: `${pick([0, 200, 320, 480, 700, 700])}px`,
    });
    window.dispatchEvent(new Event('resize'));
    return new Promise((resolve) => setTimeout(resolve, 0));
  }

  const ACTIONS = [
    [300, () => drag(0)],
    [200, () => drag(4)],
    [350, press],
    [15, () => send(under(point()), WheelEvent, 'wheel', { ...point(), deltaY: random() * 400 - 200 })],
    [8, resize],
    [6, changeAttribute],
    [12, () => pick([...root.querySelectorAll('button:not([inert] *)')])?.click()],
    [45, () => (element.status === 'error' ? changeAttribute() : call(pick(['resume', 'resume', 'start'])))],
    [25, () => call(pick(['undo', 'redo', 'undo', 'redo', 'pause', 'restart']))],
    [10, () => call('move', pick([null, 'gas', 'test', 'stop', 'crane', [0, 2], {}, NaN]))],
    [15, async () => call('move', (await call('hint'))?.move)],
    [3, async () => (saved = (await call('save')) ?? saved)],
    [2, () => saved && call('restore', saved)],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  for (let step = 0; step < steps; step++) {
    await pick(ACTIONS)();
    if (step % 8 === 0) window.showFrames(1, pick([8, 16, 100, 100]));
    // Lets loading, searches and observers take their turn.
    if (step % 50 === 0) await new Promise((resolve) => setTimeout(resolve, 0));
  }
  element.removeAttribute('puzzle');
  await element.start();
  const recording = await element.save();
  return {
    recording,
    status: element.status === 'paused' ? 'playing' : element.status,
    score: element.score,
  };
}
