import { LANGUAGES } from '../i18n/languages.js';
import type { AttributeInfo } from './attribute-info.js';

/**
 * Every attribute. The element, the frame, the typings, the manifest, the reference, the builder and the WordPress
 * plugin are all made from this table. Code that pages load takes `REFLECTED` instead, which has none of the prose.
 */
export const ATTRIBUTES = [
  {
    name: 'pack',
    property: 'pack',
    type: 'choice',
    default: 'classic',
    description:
      'A set of levels with its own `level`, `seed` and `daily`; `classic` by default. `describeGame(tag).packs` lists them.',
    group: 'puzzle',
    label: 'Pack',
  },
  {
    name: 'level',
    property: 'level',
    type: 'number',
    description: 'A whole number from 1. It bypasses the locks. `state.level` is the level in play.',
    group: 'puzzle',
    label: 'Level',
    help: 'Leave it empty, and readers go on where they left off.',
  },
  {
    name: 'seed',
    property: 'seed',
    type: 'text',
    description: 'Any text up to 200 characters. The same level and seed give the same puzzle everywhere.',
    group: 'puzzle',
    label: 'Seed',
    help: 'Any word. It makes a fresh puzzle, the same for every reader.',
  },
  {
    name: 'daily',
    property: 'daily',
    type: 'date',
    description: "Empty for today's puzzle, or `YYYY-MM-DD` for that day's.",
    group: 'puzzle',
    label: 'Date',
    help: 'Leave it empty for a new puzzle every day.',
  },
  {
    name: 'puzzle',
    property: 'puzzle',
    type: 'lines',
    games: ['bird-sort', 'twordle-game', 'caterpillar-game', 'bridge-builder'],
    description: "The author's own puzzle, as text or a share code.",
    group: 'puzzle',
    label: 'Your puzzle',
  },
  {
    name: 'difficulty',
    property: 'difficulty',
    type: 'choice',
    values: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
    default: 'normal',
    games: ['twordle-game'],
    description: '`easy`, `normal` (the default) or `hard`.',
    group: 'puzzle',
    label: 'Difficulty',
  },
  {
    name: 'label',
    property: 'label',
    type: 'text',
    description: 'Replaces the displayed title.',
    group: 'display',
    label: 'Title',
  },
  {
    name: 'lang',
    property: 'lang',
    type: 'choice',
    values: Object.fromEntries(LANGUAGES.map(({ code, name }) => [code, name])),
    description: `The interface's language: one of ${LANGUAGES.map(({ code }) => `\`${code}\``).join(', ')}. Without it, the nearest \`lang\` on the page.`,
    group: 'display',
    label: 'Language',
    blank: 'Same as the page',
  },
  {
    name: 'loading',
    property: 'loading',
    type: 'choice',
    values: { click: 'When Play is pressed', lazy: 'When it scrolls into view', eager: 'With the page' },
    default: 'click',
    description:
      '`click` (the default: a poster with a Play button), `lazy` (load when near the screen) or `eager`.',
    group: 'display',
    label: 'Load the game',
  },
  {
    name: 'muted',
    property: 'muted',
    type: 'boolean',
    default: false,
    description: "No sound, whatever the player's own switch says.",
    group: 'display',
    label: 'No sound',
  },
  {
    name: 'storage',
    property: 'storage',
    type: 'text',
    description: "`off`, or a name that keeps this embed's progress apart from others on the site.",
    group: 'advanced',
    label: 'Save under the name',
    help: 'Keeps this game’s progress apart from others on the site. "off" saves nothing.',
  },
  {
    name: 'share-url',
    property: 'shareUrl',
    type: 'url',
    description: 'The page that shared links point to, where it is not this one.',
    group: 'advanced',
    label: 'Page for shared links',
    help: 'Leave it empty, and links open the page that the game is on.',
  },
  {
    name: 'scores',
    property: 'scores',
    type: 'url',
    description: 'The URL of a score server. Without it, nothing is sent anywhere.',
    group: 'advanced',
    label: 'Score server',
    help: 'The address of your own score server. Without one, scores stay on the reader’s device.',
  },
] as const satisfies readonly AttributeInfo[];

export type Attribute = (typeof ATTRIBUTES)[number];
export type AttributeName = Attribute['name'];
