import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { importSource } from './import-source.mjs';

const { ATTRIBUTES } = await importSource('api/attributes.ts');
const { GAMES } = await importSource('games/registry.ts');
const PROPERTY_TYPES = { boolean: 'boolean', number: 'number | null' };

const parse = (path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
const oneLine = (text) => text.replace(/\s+/g, ' ').replace(/; }/g, ' }');

/** `BirdSort` for `bird-sort`. */
export const typeName = (tag) => tag.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

function readEvents() {
  const details = parse('src/api/events.ts').statements.find(({ name }) => name?.text === 'GameEventDetails');
  return details.members.map(({ name, type, jsDoc }) => ({
    name: name.text,
    type: { text: `CustomEvent<${oneLine(type.getText())}>` },
    description: jsDoc[0].comment,
  }));
}

function describeAttribute({ name, property, type, default: usual, games, description }) {
  const titles = GAMES.filter(({ tag }) => games?.includes(tag)).map(({ title }) => title);
  return {
    name,
    // The browser's own `lang` property mirrors that attribute.
    ...(name === 'lang'
      ? { type: { text: 'string' } }
      : { fieldName: property, type: { text: PROPERTY_TYPES[type] ?? 'string | null' } }),
    ...(usual && { default: usual }),
    description: games ? `${description} In ${new Intl.ListFormat('en-GB').format(titles)}.` : description,
  };
}

/** The element's class as the analyser reads it, with the attributes and the properties that mirror them. */
function readElement() {
  const [{ declarations }] = create({ modules: [parse('src/element/arcade-element.ts')] }).modules;
  const element = declarations.find(({ name }) => name === 'ArcadeElement');
  const members = element.members.filter(({ name, description }) => description && !name.startsWith('#'));
  const attributes = ATTRIBUTES.map(describeAttribute);
  const mirrors = attributes
    .filter(({ fieldName }) => fieldName)
    .map(({ name, fieldName, type, description }) => ({
      kind: 'field',
      name: fieldName,
      type,
      description,
      attribute: name,
    }));
  return {
    ...element,
    superclass: { name: 'HTMLElement', package: 'global:' },
    members: [...mirrors, ...members],
    attributes,
    events: readEvents(),
  };
}

/** The custom elements manifest: one module for each game's entry. */
export function describeElements(games) {
  const element = readElement();
  const modules = games.map(({ tag, title }) => {
    const path = `dist/bundler/${tag}.js`;
    const name = `${typeName(tag)}Element`;
    return {
      kind: 'javascript-module',
      path,
      declarations: [{ ...element, name, summary: title, tagName: tag, customElement: true }],
      exports: [{ kind: 'custom-element-definition', name: tag, declaration: { name, module: path } }],
    };
  });
  return { schemaVersion: '1.0.0', modules };
}
