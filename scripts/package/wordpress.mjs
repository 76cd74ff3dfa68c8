import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { importSource } from '../build/import-source.mjs';
import { phpRows, withAttributes } from './wordpress-attributes.mjs';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const PLUGIN = 'integrations/wordpress';
const SLUG = 'arcade-elements';
const BUILT = ['dist/arcade.js', 'dist/chunks', 'dist/NOTICES.txt', 'LICENSE'];
/** The plugin directory wants the source of whatever is minified, with the means to build it. */
const SOURCE = [
  'src',
  'scripts/build',
  'scripts/prepare.mjs',
  'rollup.config.mjs',
  'tsconfig.json',
  'package.json',
  'package-lock.json',
  'LICENSE',
];

const read = (path) => readFileSync(join(ROOT, path));

function filesIn(path) {
  if (statSync(join(ROOT, path)).isFile()) return [path];
  return readdirSync(join(ROOT, path), { recursive: true })
    .map((file) => `${path}/${file.replaceAll(sep, '/')}`)
    .filter((file) => statSync(join(ROOT, file)).isFile() && !/\.test\.ts$|\/\./.test(file))
    .sort();
}

async function posterFile(tag) {
  const { poster } = await importSource(`games/${tag}/poster.ts`);
  return poster.includes('xmlns=')
    ? poster
    : poster.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"');
}

/** Writes the installable plugin, from a built dist/, and gives the zip's path. */
export async function packageWordPress(outDir) {
  const { GAMES, describeGame } = await import('../../dist/rules.js');
  const { ATTRIBUTES } = await importSource('api/attributes.ts');
  const { LANGUAGES } = await importSource('i18n/languages.ts');
  const list = new Intl.ListFormat('en-GB');
  const inEnglish = new Intl.DisplayNames('en', { type: 'language' });
  const blanks = {
    attributes: phpRows(ATTRIBUTES),
    languages: list.format(LANGUAGES.map(({ code }) => inEnglish.of(code))),
    version: JSON.parse(read('package.json')).version,
    titles: list.format(GAMES.map(({ title }) => title)),
    tags: GAMES.map(({ tag }) => `\`${tag}\``).join(', '),
  };
  const files = {};
  const add = (path, content) => (files[`${SLUG}/${path}`] = Buffer.from(content));

  for (const file of filesIn(PLUGIN)) {
    // In code, a blank stands in a comment, so that the file is valid before it is filled in.
    const text = String(read(file)).replace(/(?:\/\/ )?\{\{(\w+)\}\}/g, (_, name) => blanks[name]);
    add(
      file.slice(PLUGIN.length + 1),
      file.endsWith('/block.json') ? withAttributes(text, ATTRIBUTES) : text,
    );
  }
  for (const file of BUILT.flatMap(filesIn)) add(file, read(file));
  for (const file of SOURCE.flatMap(filesIn)) add(`source/${file}`, read(file));
  const games = [];
  for (const { tag, title, aspect } of GAMES) {
    const { packs = [] } = await describeGame(tag);
    games.push({ tag, title, aspect, packs: packs.map(({ name }) => name) });
    add(`posters/${tag}.svg`, await posterFile(tag));
  }
  add('games.json', JSON.stringify(games, null, 2));

  const path = join(outDir, `${SLUG}-wordpress.zip`);
  mkdirSync(outDir, { recursive: true });
  writeFileSync(path, zipSync(files, { level: 9 }));
  return path;
}
