// Form fields made from rows of the table of attributes.

/** @typedef {import('../../src/api/attribute-info.js').AttributeInfo} AttributeInfo */

/**
 * @template {'select' | 'textarea' | 'input' | 'div' | 'label' | 'p'} Name
 * @param {Name} name
 * @param {Partial<HTMLElementTagNameMap[Name]>} properties
 * @returns {HTMLElementTagNameMap[Name]}
 */
function make(name, properties) {
  const element = document.createElement(name);
  Object.assign(element, properties);
  return element;
}

/**
 * The default has no value, so that snippets leave it out.
 * @param {AttributeInfo} attribute
 */
function selectFor({ name, values = {}, default: usual, blank }) {
  const select = make('select', { name });
  if (blank) select.add(new Option(blank, ''));
  for (const [value, label] of Object.entries(values)) {
    const isUsual = value === usual;
    const option = new Option(label, isUsual ? '' : value, isUsual, isUsual);
    // Each language is listed under its own name.
    if (name === 'lang') option.lang = value;
    select.add(option);
  }
  return select;
}

/** @param {AttributeInfo} attribute */
function controlFor(attribute) {
  const { name, type } = attribute;
  if (type === 'choice') return selectFor(attribute);
  if (type === 'lines') return make('textarea', { name, rows: 3 });
  return make('input', { name, type: type === 'boolean' ? 'checkbox' : type });
}

/** @param {AttributeInfo} attribute */
export function fieldFor(attribute) {
  const { name, type, label: textContent, help } = attribute;
  const [field, label, control] = [make('div', {}), make('label', { textContent }), controlFor(attribute)];
  if (type === 'boolean') {
    label.className = 'tick';
    label.prepend(control);
  } else label.append(control);
  field.append(label);
  if (help) {
    field.append(make('p', { className: 'help', id: `${name}-help`, textContent: help }));
    control.setAttribute('aria-describedby', `${name}-help`);
  }
  return field;
}

/**
 * What the form says of these attributes. A ticked box is an empty value, and an empty field is left out.
 * @param {HTMLFormElement} form
 * @param {readonly AttributeInfo[]} attributes
 */
export function readFields(form, attributes) {
  const data = new FormData(form);
  const entries = attributes.flatMap(({ name, type }) => {
    const value = String(data.get(name) ?? '').trim();
    return value ? [[name, type === 'boolean' ? '' : value]] : [];
  });
  return Object.fromEntries(entries);
}
