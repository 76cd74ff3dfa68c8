import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts'];

const folder = (...names) => `^\\.\\.?/(.*/)?(${names.join('|')})/`;
const libraries = (...allowed) => `^(?!\\.${allowed.map((name) => `|${name}($|/)`).join('')})`;
const ANOTHER_GAME = '(^|/)(bird-sort|[a-z]+-(game|car|builder))/';

/** One row of the import table in docs/architecture.md. */
const room = (files, ...forbidden) => ({
  files,
  ignores: TESTS,
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        patterns: forbidden.map((regex) => ({
          regex,
          allowTypeImports: true,
          message: 'See the import table in docs/architecture.md.',
        })),
      },
    ],
  },
});

// These round differently from one JavaScript engine to the next, which would break replays.
const INEXACT_MATH =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log2 log10 log1p pow hypot cbrt';

export default typescript.config(
  { ignores: ['**/dist', 'packages', 'screenshots', '**/node_modules'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser } } },
  { files: ['**/*.mjs'], languageOptions: { globals: { ...globals.node } } },
  {
    files: TESTS,
    languageOptions: { globals: { ...globals.mocha } },
  },
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }] } },

  room(['src/core/**'], libraries(), '^\\.\\./'),
  room(['src/headless/**'], libraries(), folder('element', 'shell', 'stage', 'audio', 'view')),
  room(['src/stage/**'], libraries('three', 'lit'), folder('element', 'shell', 'audio', 'games')),
  room(['src/i18n/**'], libraries(), folder('element', 'shell', 'stage', 'audio', 'games')),
  room(['src/audio/**'], libraries('tone'), '^\\.\\./'),
  room(['src/shell/**'], libraries('lit'), folder('audio', 'games')),
  room(['src/element/**'], libraries(), folder('shell', 'stage', 'audio')),
  room(['src/frame/**'], libraries(), folder('shell', 'stage', 'audio')),
  room(['src/games/*/**'], libraries('three', 'lit'), folder('element', 'shell', 'audio'), ANOTHER_GAME),
  room(
    ['src/games/*/rules/**'],
    libraries('cannon-es'),
    folder('element', 'shell', 'stage', 'audio', 'view'),
    ANOTHER_GAME,
  ),
  room(['src/games/*/sounds.ts'], libraries(), folder('element', 'shell', 'stage', 'view'), ANOTHER_GAME),
  {
    files: ['src/core/**', 'src/games/*/rules/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'Intl', 'crypto'],
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.split(' ').map((property) => ({ object: 'Math', property })),
        { property: 'localeCompare' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*=?$/]', message: '** rounds differently between engines: multiply.' },
      ],
    },
  },
);
