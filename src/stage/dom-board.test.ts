import { expect } from '@open-wc/testing';
import { render } from 'lit';
import { DomBoard } from './dom-board.js';

const RECT = { x: 10, y: 20, width: 30, height: 40 };

describe('DomBoard', () => {
  let root;
  beforeEach(() => {
    root = document.body.appendChild(document.createElement('div'));
  });
  afterEach(() => root.remove());

  function show(cursor, template) {
    const activated = [];
    const input = { cursor, activate: (place) => activated.push(place) };
    const refresh = () => render(template(board), root);
    const board = new DomBoard('board', input, refresh);
    refresh();
    return { board, input, activated };
  }
  const cell = (place) => root.querySelector(`[data-cell="${place}"]`);
  const labels = (selector) => [...root.querySelectorAll(selector)].map((element) => element.ariaLabel);
  const buttons = (board) =>
    board.buttons(
      'Tree',
      ['a', 'b', 'c'].map((label) => ({ label, selected: label === 'b', rect: RECT })),
    );
  const grid = (board) =>
    board.grid('Lawn', RECT, [3, 2], ([x, y]) => ({ label: `${x}${y}`, selected: x === 2 && y === 1 }));

  it('lays buttons over numbered places, and a click plays one', () => {
    const { activated } = show(0, buttons);
    expect(labels('[role=group], [aria-pressed=true]')).to.deep.equal(['Tree', 'b']);
    expect(cell(2).style.cssText).to.equal('left: 10px; top: 20px; width: 30px; height: 40px;');
    cell(2).click();
    expect(activated).to.deep.equal([2]);
  });

  it('lists a grid row by row, and leaves a pointer’s click to the view', () => {
    const { activated } = show([0, 0], grid);
    expect(labels('[role=row]:last-child > [role=gridcell]')).to.deep.equal(['01', '11', '21']);
    expect(labels('[aria-selected=true]')).to.deep.equal(['21']);
    cell([1, 0]).dispatchEvent(new MouseEvent('click', { detail: 1 }));
    cell([2, 0]).click();
    expect(activated).to.deep.equal([[2, 0]]);
  });

  it('has one stop for Tab, which follows the focus, and gives the focus to the cursor', () => {
    const { board, input } = show([0, 0], grid);
    cell([1, 1]).dispatchEvent(new FocusEvent('focus'));
    expect(input.cursor).to.deep.equal([1, 1]);
    expect(labels('[tabindex="0"]')).to.deep.equal(['11']);
    input.cursor = [2, 0];
    board.focusCursor();
    expect(document.activeElement.ariaLabel).to.equal('20');
  });
});
