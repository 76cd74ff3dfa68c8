import { ATTRIBUTES } from './attributes.js';

/** What code needs to know of each attribute. The build puts the value in place of this module, and so drops the table. */
export const REFLECTED = ATTRIBUTES.map(({ name, property, type }) => ({ name, property, type }));
