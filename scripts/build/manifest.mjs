import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';

const parse = (path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
const oneLine = (text) => text.replace(/\s+/g, ' ').replace(/; }/g, ' }');

/** `BirdSort` for `bird-sort`. */
export const typeName = (tag) => tag.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

function readEvents() {
  const details = parse('src/api/events.ts').statements.find(
    ({ name }) => name?.text === 'GameEventDetails',
  );
  return details.members.map(({ name, type, jsDoc }) => ({
    name: name.text,
    type: { text: `CustomEvent<${oneLine(type.getText())}>` },
    description: jsDoc[0].comment,
  }));
}

/** The element's class as the analyser reads it, with an attribute for each property that mirrors one. */
function readElement() {
  const [{ declarations }] = create({ modules: [parse('src/element/arcade-element.ts')] }).modules;
  const element = declarations.find(({ name }) => name === 'ArcadeElement');
  const members = element.members.filter(({ name, description }) => description && !name.startsWith('#'));
  const mirrors = members.filter(
    ({ kind, name, readonly }) => kind === 'field' && !readonly && name !== 'host',
  );
  for (const field of mirrors)
    field.attribute = field.name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const attributes = mirrors.map(({ attribute, name, type, description }) => ({
    name: attribute,
    fieldName: name,
    type,
    description,
  }));
  return {
    ...element,
    superclass: { name: 'HTMLElement', package: 'global:' },
    members,
    attributes: [...attributes, ...element.attributes.filter(({ description }) => description)],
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
