// The table of attributes, in the forms that the WordPress plugin reads.

/** @typedef {import('../../src/api/attribute-info.js').AttributeInfo} AttributeInfo */

/** @param {string} text */
const quoted = (text) => `'${text.replace(/['\\]/g, '\\$&')}'`;

/**
 * WordPress finds what to translate by looking for these calls in the source.
 * @param {string} text
 */
const translated = (text) => `__( ${quoted(text)}, 'arcade-elements' )`;

/** @param {Record<string, string | undefined>} fields Each value is PHP. */
function phpArray(fields) {
  const pairs = Object.entries(fields).flatMap(([key, php]) => (php ? `${quoted(key)} => ${php}` : []));
  return `array( ${pairs.join(', ')} )`;
}

/** @param {AttributeInfo} attribute */
function phpRow({ name, type, group, label, help, blank, values, default: usual, games }) {
  const labels = Object.entries(values ?? {}).map(([value, text]) => [value, translated(text)]);
  const row = phpArray({
    type: quoted(type),
    group: quoted(group),
    label: translated(label),
    help: help && translated(help),
    blank: blank && translated(blank),
    values: values && phpArray(Object.fromEntries(labels)),
    default: typeof usual === 'string' ? quoted(usual) : undefined,
    games: games && `array( ${games.map(quoted).join(', ')} )`,
  });
  return `${quoted(name)} => ${row},`;
}

/**
 * The rows of the array in includes/attributes.php.
 * @param {readonly AttributeInfo[]} attributes
 */
export const phpRows = (attributes) => attributes.map(phpRow).join('\n\t\t');

/**
 * block.json, with the element's attributes beside the block's own. A post stores all but flags as text.
 * @param {string} json
 * @param {readonly AttributeInfo[]} attributes
 */
export function withAttributes(json, attributes) {
  const block = JSON.parse(json);
  for (const { name, type } of attributes) {
    block.attributes[name] = { type: type === 'boolean' ? 'boolean' : 'string' };
  }
  return JSON.stringify(block, null, 2);
}
