import { expect } from '@open-wc/testing';
import { readOptions } from '../../../core/read-options.js';
import { runToEnd } from '../../../core/search.js';
import { rules } from './index.js';

const settled = (puzzle) => readOptions(rules, { puzzle }).puzzle;
const open = (puzzle) => runToEnd(rules.createPuzzle(readOptions(rules, { puzzle })));

describe('a drawn level', () => {
  it('reads the same however it is typed', () => {
    const spellings = [
      'Aaa./#.a1/...~',
      '\r\n    Aaa.\r\n    #.a1\r\n\r\n    ...~\r\n  ',
      '“A a a . / # . a 1 / … ~”',
      'A←←.|#.↑1|...~',
      'Ａaa.\n#\u00a0.a1\n\t...~',
      'Ccc./#.c3/...~',
      'Aa<.<br>#.a1<br />...~',
      'A&lt;&lt;./#.^1/...~',
    ];
    for (const text of spellings) expect(settled(text), text).to.equal('A<<./#.^1/...~');
    expect(settled('A<<./#.^1/...~')).to.equal('A<<./#.^1/...~');
  });

  it('follows a coiled body where only one reading uses every segment', () => {
    expect(settled('Aaa1/aa..')).to.equal('Av<1/^<..');
  });

  const mistakes = [
    ['Aaaa1/..x..', 'row 2, column 3: "x" means nothing'],
    ['Aaaa1/...', 'row 2, column 4: this row has 3 cells, but the first has 5'],
    ['Aaaa1....', 'row 1, column 9: a board has at most 8 columns'],
    ['A/a/a/a/1/./././././.', 'row 11, column 1: a board has at most 10 rows'],
    ['.Aaa1', 'row 1, column 2: caterpillar A has 3 segments'],
    ['Aaaaaaa1', 'row 1, column 7: caterpillar A is longer than 6'],
    ['Aaaa.', 'row 1, column 1: caterpillar A has no cocoon'],
    ['Aaaa11', 'row 1, column 6: there is a second cocoon 1'],
    ['AAAA1', 'row 1, column 2: caterpillar A has a second head'],
    ['Aaaa12', 'row 1, column 6: this belongs to caterpillar B'],
    ['Aaaa1a', 'row 1, column 6: this segment is not in one line'],
    ['Aaaa1>', 'row 1, column 6: this arrow does not lead'],
    ['A<<<1/.^...', 'row 2, column 2: caterpillar A forks'],
    ['Aa1/aa.', 'row 1, column 1: caterpillar A can be read in two ways'],
    ['...', 'there is no caterpillar'],
    [
      '.Aaaa#1',
      'row 1, column 2: no solution was found; this caterpillar is walled off from its cocoon at row 1, column 7',
    ],
    ['2/A/a/a/a/B/b/b/b/1', 'row 2, column 1: no solution was found; this caterpillar never got a free path'],
  ];
  for (const [text, message] of mistakes) {
    it(`reports ${message}`, () => expect(() => open(text)).to.throw(message));
  }
});
