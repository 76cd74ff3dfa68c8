// Authors' puzzles as they stand in posts: each notation, and what editors and keyboards make of it.
import { puzzleCase, winOf, type PuzzleCase } from './puzzle-case.js';

const TRUSS = [
  { add: 'road', from: [0, 0], to: [4, 0] },
  { add: 'road', from: [4, 0], to: [8, 0] },
  { add: 'steel', from: [0, 0], to: [4, 3] },
  { add: 'steel', from: [8, 0], to: [4, 3] },
  { add: 'Wood', from: [4, 3], to: [4.001, 0] },
  'test',
];

const TEXTS: Record<string, Record<string, string>> = {
  'bird-sort': {
    plain: 'abba/baab//',
    capitals: 'ABBA/BAAB//',
    'mixed case': 'Abba/Baab//',
    'a and A as two species': 'aAAa/AaaA//',
    spaces: ' a b b a / b a a b / / ',
    'line ends as branches': 'abba\r\nbaab//',
    'line ends beside slashes': 'abab/\nbaba/\n/\n/',
    'curly quotes': '“abba/baab//”',
    'invisible characters': '\ufeffab\u200bba/\u00a0ba\u00adab//',
    'full width': 'ａｂｂａ／ｂａａｂ／／',
    'other letters': 'xyzx/yzxy/zxyz//',
    'own and other letters': 'rbgr/bgrb/grbg//',
    'other scripts': 'éжé鳥/жé鳥ж/鳥жé鳥//',
    'late species': 'klkl/lkjj/jjlk//',
    'short and empty branches': '/ab/ba/aab/b/',
    'a gathered branch': 'cccc/abab/baba/',
    'twelve species on sixteen branches': 'aaab/bbba/cccd/dddc/eeef/fffe/gggg/hhhh/iiii/jjjj/kkkl/lllk////',
  },
  'caterpillar-game': {
    smallest: 'Aaaa1',
    letters: '2#.#1/A#.#B/a#.#b/a...b/a...b/~...~',
    'lines and indentation': '\n  2#.#1\r\n  A#.#B\r\n\r\n  a#.#b\n  a...b\n  a...b\n  ~...~\n',
    bars: 'Aaaa.|.##..|1....',
    'line break tags': 'Aaaa.<br>.##..<br/>.....<br />1....',
    'spaced cells': 'A a a a .\n. # # . .\n1 . . . .',
    arrows: 'A<<../..^../..^.1',
    'a coil': 'A<<./>>^./...1',
    entities: 'A&lt;&lt;&lt;.1/2.&gt;&gt;&gt;B',
    'drawn arrows and dots': 'A←←·↓/··↑·↓/1·2·↓/····B',
    'a capital V': 'V.1/V../V../A..',
    'letters and arrows': 'Aa<a./...a./1....',
    'full width': 'Ａａａａ．１',
    'curly quotes': '‘Aaaaaa./1......’',
    'letters left out': 'Cccc..9/......./Iiii..3',
    nine: [...'ABCDEFGHI'].map((head, row) => `${head}<<<.${row + 1}`).join('/'),
  },
  'twordle-game': {
    plain: 'bride, groom',
    'the other order': 'groom, bride',
    'capitals and a space': ' BRIDE GROOM ',
    and: 'Bride and Groom!',
    ampersand: 'bride & groom',
    entity: 'bride &amp; groom',
    slash: 'heron/egret',
    lines: 'heron\r\negret',
    dash: 'heron — egret',
    'other marks': 'heron; + | : - egret.',
    list: '["heron", "egret"]',
    'curly quotes': '“heron”, «egret»',
    accents: 'Crêpe, éclat',
    'full width': 'ｈｅｒｏｎ、ｅｇｒｅｔ',
    'words of no dictionary': 'qwert, zxcvb',
    'share code': 'tw1-b4mgvhvqr7tgj',
    'share code in capitals and groups': 'TW1-B4M-GVHVQ R7TGJ',
    'share code with a typeset dash': '“tw1–b4mgvhvqr7tgj”',
  },
  'bridge-builder': {
    smallest: '{"span": 2}',
    defaults: '{"span": 12}',
    documented:
      '{"span": 16, "vehicle": "truck", "budget": 7000, "anchors": [[0, -3], [16, -3]], "zones": [[5, -7, 11, -2]]}',
    'curly quotes and a typeset minus': '{“span”: 8, “floor”: −5}',
    'wrapped, on several lines': '\'{\r\n\t"span":\u00a08,\r\n\t"setting": "city"\r\n}\'',
    'capitals and numbers as text':
      '{"Span": "9.996", " RISE ": "1", "Vehicle": " Pickup ", "budget": "9e3"}',
    nulls: '{"span": 8, "budget": null, "thrift": null, "anchors": null, "solution": null}',
    'a dry canyon': '{"span": 8, "setting": "canyon", "floor": -20, "thrift": 2000}',
    'a wet canyon': '{"span": 8, "setting": "canyon", "water": true, "vehicle": "tanker"}',
    'downhill, of wood': '{"span": 10, "rise": -2, "setting": "mountain", "materials": ["Wood", "road"]}',
    'a pier': '{"span": 16, "setting": "waterfall", "piers": [[7, 9, 0]], "anchors": [[8, 0]]}',
    'an anchor in the air': '{"span": 8, "anchors": [[4, 8]], "materials": ["road", "cable"]}',
    'its own solution': JSON.stringify({ span: 8, budget: 5000, thrift: 3000, solution: TRUSS }),
  },
};

export async function recordAuthorsPuzzles(): Promise<Record<string, PuzzleCase>> {
  const cases: Record<string, PuzzleCase> = {};
  for (const [game, texts] of Object.entries(TEXTS)) {
    for (const [name, puzzle] of Object.entries(texts)) {
      cases[`${game}, ${name}`] = await puzzleCase(game, { puzzle }, [await winOf(game, { puzzle })]);
    }
  }
  // A puzzle overrules the other choices, and keeps the difficulty.
  const typed = { puzzle: 'bride, groom', level: 3, seed: 'spring', daily: '2025-03-01', difficulty: 'Hard' };
  const recordings = [await winOf('twordle-game', typed)];
  cases['twordle-game, among other options'] = await puzzleCase('twordle-game', typed, recordings);
  return cases;
}
